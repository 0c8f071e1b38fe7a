import { afterPaint } from '../../../platform/clock';
import { cornerOf, type Point, type Square } from '../rules/grid';
import type { FieldView } from './field-view';
import { spokenName } from './speech';

/** A flood of a huge field is named over several frames, so that it never holds up input. */
const namesPerFrame = 1000;

export function cellOf(grid: Element, { x, y }: Point): HTMLElement {
  return grid.children[y].children[x] as HTMLElement;
}

export function placeOf(grid: Element, cell: EventTarget | null): Point | undefined {
  const row = (cell as Element).parentElement;
  if (!row || row.parentElement !== grid) return undefined;
  return { x: [...row.children].indexOf(cell as Element), y: [...grid.children].indexOf(row) };
}

/** Gives a function that renames squares just after the paint, so a click is seen first. */
export function squareNamer(
  grid: Element,
  view: FieldView,
  signal: AbortSignal,
): (squares: readonly Square[]) => void {
  const waiting = new Set<Square>();

  function nameSome(): void {
    let named = 0;
    for (const square of waiting) {
      if (named++ === namesPerFrame) return afterPaint(signal, nameSome);
      waiting.delete(square);
      const cell = cellOf(grid, cornerOf(view.grid, square));
      const name = spokenName(view.lookOf(square));
      if (cell.getAttribute('aria-label') !== name) cell.setAttribute('aria-label', name);
    }
  }

  return (squares) => {
    if (waiting.size === 0 && squares.length > 0) afterPaint(signal, nameSome);
    for (const square of squares) waiting.add(square);
  };
}
