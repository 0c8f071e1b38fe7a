<!-- Canvases draw the field. Over them, a transparent grid takes the pointer and the focus. -->
<script lang="ts">
  import { flushSync, getAbortSignal, untrack } from 'svelte';
  import { screen } from '../../../../wimp';
  import type { Point } from '../../rules/grid';
  import { keyGesture } from './field-keys';
  import { FieldPainter } from './field-painter';
  import { followPointer, type Handling } from './field-pointer';
  import type { FieldView, Patch } from './field-view';
  import { GridCells, placeOf } from './grid-cells';
  import { blocksOver, isShownWhole, patchInView, span } from './patches';

  interface Props {
    /** It may be replaced only by another of the same size. */
    view: FieldView;
    /** The side of a square, in whole device pixels. */
    pixels: number;
    handling: Handling;
    /** Keeps the cursor clear of what lies over the field. As a style, it would touch every cell. */
    scrollMargin: string;
  }

  const { view, pixels, handling, scrollMargin }: Props = $props();
  const size = untrack(() => view.grid);
  const { width, height } = size;
  const side = $derived(pixels / screen.pixelRatio);
  const painter = $derived(new FieldPainter(view, pixels));
  const cells = new GridCells();

  let grid: HTMLElement;
  let cursor: Point = $state.raw({ x: 0, y: 0 });
  /** A mouse player who presses F2 does not want a cursor on the field. */
  let pointing = $state(false);
  /** Where a long press has taken hold, until the finger lifts. */
  let held: Point | undefined = $state.raw();
  let inView: Patch = $state.raw({
    x: 0,
    y: 0,
    ...(isShownWhole(size) ? size : { width: 1, height: 1 }),
  });

  // The cursor's square stays in the page when it is scrolled away, or the focus would be lost.
  const outside = (at: number, start: number, length: number): number | undefined =>
    at < start || at >= start + length ? at : undefined;
  const extraColumn = $derived(outside(cursor.x, inView.x, inView.width));
  const extraRow = $derived(outside(cursor.y, inView.y, inView.height));
  const columns = $derived(span(inView.x, inView.width, extraColumn));
  const rows = $derived(span(inView.y, inView.height, extraRow));
  const cellAt = ({ x, y }: Point): HTMLElement | undefined => cells.at(y * width + x);

  export function focus(): void {
    cellAt(cursor)?.focus({ preventScroll: pointing });
  }

  /** Moves the cursor to a square, and scrolls it into view. */
  export function goTo(place: Point, takesFocus = true): void {
    flushSync(() => (cursor = place));
    const cell = cellAt(place);
    if (!cell) return;
    cell.style.scrollMargin = scrollMargin;
    if (takesFocus) cell.focus({ preventScroll: true });
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  // Only the cursor's square is a tab stop. No other square is touched, whatever the size.
  $effect(() => {
    const cell = cellAt(cursor);
    cell?.setAttribute('tabindex', '0');
    return () => cell?.setAttribute('tabindex', '-1');
  });

  $effect(() => {
    const painting = painter;
    view.watch(getAbortSignal(), (squares) => painting.paint(squares));
  });

  $effect(() => {
    const shown = view;
    const signal = getAbortSignal();
    untrack(() => cells.follow(shown, signal));
    followPointer(grid, size, signal, {
      handling: () => handling,
      oninput: (input) => shown.take(input),
      onhold: (point) => (held = point),
    });
  });

  $effect(() => {
    const frame = grid.closest('[role=dialog]');
    if (!frame || isShownWhole(size)) return;
    const look = (): void => {
      const patch = patchInView(size, grid.getBoundingClientRect(), frame.getBoundingClientRect());
      if (JSON.stringify(patch) !== JSON.stringify(inView)) inView = patch;
    };
    const observer = new ResizeObserver(look);
    for (const element of [frame, grid]) observer.observe(element);
    frame.addEventListener('scroll', look, { capture: true, signal: getAbortSignal() });
    return () => observer.disconnect();
  });

  function keyPressed(event: KeyboardEvent): void {
    const gesture = keyGesture(event, cursor, size);
    if (!gesture) return;
    event.preventDefault();
    pointing = false;
    view.take({ ...gesture, time: event.timeStamp });
    goTo({ x: gesture.x, y: gesture.y });
  }

  /** Screen readers and switches click without a pointer. */
  function clicked({ detail, target, timeStamp }: MouseEvent): void {
    const place = detail === 0 && placeOf(target);
    if (place)
      view.take({
        type: 'key',
        key: handling.tapFlags ? 'flag' : 'open',
        ...place,
        time: timeStamp,
      });
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Tab' && (pointing = false)} />

<div class="field" style:width="{width * side}px" style:height="{height * side}px">
  {#each blocksOver(size, inView) as block (block.y * width + block.x)}
    <canvas
      aria-hidden="true"
      style:left="{block.x * side}px"
      style:top="{block.y * side}px"
      style:width="{block.width * side}px"
      style:height="{block.height * side}px"
      {@attach (canvas) => {
        const [painting, signal] = [painter, getAbortSignal()];
        untrack(() => painting.cover(canvas, block, signal));
      }}
    ></canvas>
  {/each}
  <!-- svelte-ignore a11y_interactive_supports_focus (its cells take the focus) -->
  <div
    bind:this={grid}
    class={['grid', { pointing }]}
    role="grid"
    aria-label="Minefield"
    aria-colcount={width}
    aria-rowcount={height}
    data-takes="adjust long-press {handling.middleChords ? 'menu' : ''}"
    data-help="Click SELECT to open a square, or ADJUST to flag it. Click a number whose flags are all placed to open its neighbours. By touch, tap to open and hold to flag. By keys, arrows move, Space opens and F flags."
    style:--columns={width}
    style:--rows={height}
    onkeydown={keyPressed}
    onfocusin={({ target }) => (cursor = placeOf(target) ?? cursor)}
    onclick={clicked}
    onpointerdown={() => (pointing = true)}
    onpointerup={() => (held = undefined)}
    onpointercancel={() => (held = undefined)}
  >
    {#each rows as y (y)}
      <div role="row" aria-rowindex={y + 1} style:grid-row={y + 1}>
        {#each columns as x (x)}
          <div
            role="gridcell"
            tabindex="-1"
            aria-colindex={x + 1}
            style:grid-column={x + 1}
            {@attach (cell) => untrack(() => cells.add(y * width + x, cell))}
          ></div>
        {/each}
      </div>
    {/each}
  </div>
  {#if held}
    <div
      class="hold"
      style:left="{(Math.floor(held.x) + 0.5) * side}px"
      style:top="{(Math.floor(held.y) + 0.5) * side}px"
    ></div>
  {/if}
</div>

<style>
  .field {
    position: relative;
    contain: strict;
  }

  canvas {
    position: absolute;
    image-rendering: pixelated;
  }

  .grid {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: repeat(var(--rows), 1fr);
    contain: strict;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    contain: strict;
  }

  .pointing [role='gridcell']:focus {
    outline: none;
  }

  /* Wide enough to be seen around a thumb. */
  .hold {
    position: absolute;
    width: 96px;
    height: 96px;
    border: 5px solid var(--red);
    border-radius: 50%;
    outline: 2px solid var(--white);
    translate: -50% -50%;
    pointer-events: none;
  }
</style>
