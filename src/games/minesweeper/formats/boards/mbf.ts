import { cornerOf } from '../../rules/grid';
import { layoutOf, type Layout } from '../layout';

/** There is no signature, but the length follows from the count of mines. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);
}

/** Fewer mines than it states, but at least one, and all of them on the board. */
export function looksLikeCutMbf(bytes: Uint8Array): boolean {
  const stated = bytes[2] * 256 + bytes[3];
  return (
    bytes.length >= 6 &&
    bytes.length < 4 + 2 * stated &&
    stated < bytes[0] * bytes[1] &&
    bytes.subarray(4).every((place, n) => place < bytes[n % 2])
  );
}

export function readMbf(bytes: Uint8Array): Layout {
  const places = Array.from({ length: bytes.length / 2 - 2 }, (_, n) => ({
    x: bytes[4 + 2 * n],
    y: bytes[5 + 2 * n],
  }));
  return layoutOf({ width: bytes[0], height: bytes[1] }, places);
}

export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = layout;
  const places = mines.toSorted((a, b) => a - b).map((mine) => cornerOf(layout, mine));
  return Uint8Array.from([
    width,
    height,
    mines.length >> 8,
    mines.length & 255,
    ...places.flatMap(({ x, y }) => [x, y]),
  ]);
}
