import { byteString, bytesOf, joinBytes, viewOf } from '../bytes';
import { cleanExif } from './clean-exif';

const keptChunks = new Set(['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ICCP', 'ANIM', 'ANMF']);
const headerLength = 12;
/** Where an extended file says which chunks it has. */
const flagsAt = 20;
const flags = { exif: 8, xmp: 4 };

/** After the header, each chunk is a name, a length, and data padded to an even length. */
export function cleanWebp(webp: Uint8Array): Uint8Array<ArrayBuffer> {
  const kept = [webp.subarray(0, headerLength)];
  let exif: Uint8Array | undefined;
  for (let at = headerLength; at + 8 <= webp.length;) {
    const length = viewOf(webp).getUint32(at + 4, true);
    const chunk = webp.subarray(at, at + 8 + length + (length % 2));
    const name = byteString(chunk.subarray(0, 4));
    if (name === 'EXIF') exif ??= cleanExif(chunk.subarray(8));
    if (keptChunks.has(name)) kept.push(chunk);
    at += chunk.length;
  }
  if (exif) kept.push(bytesOf('EXIF'), Uint8Array.of(exif.length, 0, 0, 0), exif);
  const clean = joinBytes(kept);
  viewOf(clean).setUint32(4, clean.length - 8, true);
  if (byteString(clean.subarray(headerLength, headerLength + 4)) === 'VP8X') {
    clean[flagsAt] &= ~(flags.xmp | (exif ? 0 : flags.exif));
  }
  return clean;
}
