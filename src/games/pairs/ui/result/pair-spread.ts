import type { Size } from '../../../../wimp';

/** How many cells go in a row, and how high each is, for `count` of them to be as big as can be. */
export function spreadIn(
  room: Size,
  count: number,
  aspect: number,
): { columns: number; height: number } {
  let best = { columns: 1, height: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const height = Math.min(room.height / rows, room.width / columns / aspect);
    if (height > best.height) best = { columns, height };
  }
  return best;
}
