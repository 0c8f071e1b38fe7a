import { bytesOf } from '../bytes';
import { bytesAt, textAt, viewAt } from './bytes';
import { cutShort, video } from './faults';

const boxesOfBoxes = new Set(['moov', 'trak', 'mdia']);
const boxesOfTags = new Set(['udta', 'meta', 'uuid', 'free', 'skip']);
const boxesWithDates = new Set(['mvhd', 'tkhd', 'mdhd']);

interface Box {
  name: string;
  header: Uint8Array;
  content: Uint8Array;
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

/** Turns tags into padding in place, so it needs to know nothing of the codec. */
export function blankMp4Tags(bytes: Uint8Array): void {
  for (const { name, header, content } of boxesIn(bytes)) {
    if (boxesOfBoxes.has(name)) blankMp4Tags(content);
    // Two dates follow the version, which says how long they are.
    if (boxesWithDates.has(name)) content.fill(0, 4, content[0] === 1 ? 20 : 12);
    if (!boxesOfTags.has(name)) continue;
    header.set(bytesOf('free'), 4);
    content.fill(0);
  }
}

function boxesNamed(bytes: Uint8Array, name: string): Uint8Array[] {
  return boxesIn(bytes).flatMap((box) => (box.name === name ? [box.content] : []));
}

function boxesIn(bytes: Uint8Array): Box[] {
  const boxes = [];
  for (let at = 0; at + 8 <= bytes.length;) {
    // 0 means "to the end", and 1 that a 64-bit length follows the name.
    const stated = viewAt(bytes, at, 4).getUint32(0) || bytes.length - at;
    const length = stated === 1 ? Number(viewAt(bytes, at + 8, 8).getBigUint64(0)) : stated;
    const headerLength = stated === 1 ? 16 : 8;
    if (length < headerLength) throw cutShort();
    const box = bytesAt(bytes, at, length);
    const header = box.subarray(0, headerLength);
    boxes.push({ name: textAt(box, 4, 4), header, content: box.subarray(headerLength) });
    at += length;
  }
  return boxes;
}
