import { bytesAt, textAt, viewAt } from './bytes';
import { cutShort, video } from './faults';

/** Refuses an Ogg file that ends part of the way through a page. */
export function checkOgg(bytes: Uint8Array): void {
  for (let at = 0; textAt(bytes, at, 4) === 'OggS';) {
    const [segments] = bytesAt(bytes, at + 26, 1);
    at += bytesAt(bytes, at + 27, segments).reduce((sum, length) => sum + length, 27 + segments);
    if (at > bytes.length) throw cutShort();
  }
}

/** Refuses an MP4 file that is cut short, or is a video whose first bytes did not say so. */
export function checkMp4(bytes: Uint8Array): void {
  const [movie] = boxesNamed(bytes, 'moov');
  if (!movie) throw cutShort();
  const handlers = boxesNamed(movie, 'trak')
    .flatMap((track) => boxesNamed(track, 'mdia'))
    .flatMap((media) => boxesNamed(media, 'hdlr'))
    .map((handler) => textAt(handler, 8, 4));
  if (handlers.includes('vide')) throw video();
}

function boxesNamed(bytes: Uint8Array, name: string): Uint8Array[] {
  const boxes = [];
  for (let at = 0; at + 8 <= bytes.length;) {
    // 0 means "to the end", and 1 that a 64-bit length follows the name.
    const stated = viewAt(bytes, at, 4).getUint32(0) || bytes.length - at;
    const length = stated === 1 ? Number(viewAt(bytes, at + 8, 8).getBigUint64(0)) : stated;
    const headerLength = stated === 1 ? 16 : 8;
    if (length < headerLength) throw cutShort();
    const box = bytesAt(bytes, at, length);
    if (textAt(box, 4, 4) === name) boxes.push(box.subarray(headerLength));
    at += length;
  }
  return boxes;
}
