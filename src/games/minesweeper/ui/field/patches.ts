import { clamp } from '../../../../wimp';
import type { Grid, Square } from '../../rules/grid';
import type { Patch } from './field-view';

/** A field with more squares is drawn and named only where it can be seen. */
const mostSquaresShownWhole = 1000;
/** A browser copies a whole canvas when any of it changes, so a large field has many small ones. */
const blockSide = 16;
/** What is in view changes in steps of this many squares, so that scrolling seldom has work to do. */
const step = 4;

export function isShownWhole({ width, height }: Grid): boolean {
  return width * height <= mostSquaresShownWhole;
}

/** The squares of a field that lie inside a frame, and a few around them. */
export function patchInView(grid: Grid, field: DOMRect, frame: DOMRect): Patch {
  const side = field.width / grid.width || Infinity;
  const edge = (offset: number, round: typeof Math.floor, margin: number, most: number): number =>
    clamp(round((offset / side + margin) / step) * step, 0, most);
  const x = edge(frame.left - field.left, Math.floor, -1, grid.width);
  const y = edge(frame.top - field.top, Math.floor, -1, grid.height);
  return {
    x,
    y,
    width: edge(frame.right - field.left, Math.ceil, 1, grid.width) - x,
    height: edge(frame.bottom - field.top, Math.ceil, 1, grid.height) - y,
  };
}

/** The canvases that cover a patch. */
export function blocksOver(grid: Grid, patch: Patch): Patch[] {
  if (isShownWhole(grid)) return [{ x: 0, y: 0, width: grid.width, height: grid.height }];
  const blocks: Patch[] = [];
  for (let y = patch.y - (patch.y % blockSide); y < patch.y + patch.height; y += blockSide) {
    for (let x = patch.x - (patch.x % blockSide); x < patch.x + patch.width; x += blockSide) {
      const [width, height] = [
        Math.min(blockSide, grid.width - x),
        Math.min(blockSide, grid.height - y),
      ];
      blocks.push({ x, y, width, height });
    }
  }
  return blocks;
}

export function squaresOf(grid: Grid, { x, y, width, height }: Patch): Square[] {
  return span(y, height).flatMap((row) => span(row * grid.width + x, width));
}

function span(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}
