import { joinBytes, viewOf } from '../bytes';
import { bytesAt, textAt } from './bytes';

const flagsAt = 5;
const startsStream = 2;
const serialAt = 14;
const checksumAt = 22;
const headerLength = 27;

/** Not copied. Refuses a file that ends part of the way through a page. */
export function oggPages(bytes: Uint8Array): Uint8Array[] {
  const pages = [];
  for (let at = 0; textAt(bytes, at, 4) === 'OggS';) {
    const [segments] = bytesAt(bytes, at + headerLength - 1, 1);
    const lengths = bytesAt(bytes, at + headerLength, segments);
    const length = lengths.reduce((sum, part) => sum + part, headerLength + segments);
    pages.push(bytesAt(bytes, at, length));
    at += length;
  }
  return pages;
}

/** Whether one Ogg sound follows another. The library would read only the first. */
export function isChained(bytes: Uint8Array): boolean {
  const starts = oggPages(bytes).map((page) => (page[flagsAt] & startsStream) !== 0);
  return starts.some((isStart, n) => isStart && n > 0 && !starts[n - 1]);
}

/** The FLAC file that an Ogg file holds, if it holds one. It follows a label of nine bytes. */
export function flacInOgg(bytes: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
  const pages = oggPages(bytes);
  const first = pages.find((page) => textAt(contentOf(page), 0, 5) === '\x7fFLAC');
  const stream = first && pages.filter((page) => serialOf(page) === serialOf(first));
  return stream && joinBytes(stream.map(contentOf)).slice(9);
}

/** A writer numbers its stream at random, which would make every copy of one sound different. */
export function resetSerial(bytes: Uint8Array): void {
  for (const page of oggPages(bytes)) {
    viewOf(page).setUint32(serialAt, 1, true);
    viewOf(page).setUint32(checksumAt, 0);
    viewOf(page).setInt32(checksumAt, page.reduce(addToChecksum, 0), true);
  }
}

function addToChecksum(sum: number, byte: number): number {
  let crc = sum ^ (byte << 24);
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
}

function serialOf(page: Uint8Array): number {
  return viewOf(page).getUint32(serialAt);
}

function contentOf(page: Uint8Array): Uint8Array {
  return page.subarray(headerLength + page[headerLength - 1]);
}
