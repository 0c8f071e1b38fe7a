const windowSize = 1 << 16;
/** From a frame's marker to the end of its width. */
const frameLength = 9;
export const startOfScan = 0xda;
export const endOfImage = 0xd9;

/** Steps over whole segments, so that a thumbnail inside one is never taken for the picture. */
export async function jpegSize(jpeg: Blob): Promise<{ width: number; height: number } | undefined> {
  let start = 2;
  while (start + frameLength <= jpeg.size) {
    const bytes = new DataView(await jpeg.slice(start, start + windowSize).arrayBuffer());
    let at = 0;
    while (at + frameLength <= bytes.byteLength) {
      const marker = bytes.getUint8(at + 1);
      // Decoders forgive padding and stray bytes between segments.
      if (bytes.getUint8(at) !== 0xff || hasNoLength(marker)) at++;
      else if (marker === startOfScan || marker === endOfImage) return undefined;
      else if (isFrame(marker))
        return { width: bytes.getUint16(at + 7), height: bytes.getUint16(at + 5) };
      else at += 2 + bytes.getUint16(at + 2);
    }
    start += at;
  }
  return undefined;
}

export function hasNoLength(marker: number): boolean {
  return marker === 0xff || marker <= 1 || (marker >= 0xd0 && marker <= 0xd8);
}

/** Three markers in the frames' range mean other things, such as Huffman tables. */
function isFrame(marker: number): boolean {
  return marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
}
