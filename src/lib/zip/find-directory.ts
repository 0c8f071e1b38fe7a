import { FileError } from '../file-error';
import {
  damagedZip,
  endRecord,
  longAt,
  readRange,
  zip64EndRecord,
  zip64Locator,
} from './zip-records';

const longestComment = 0xffff;

/** Where a zip's central directory is, and how many entries it lists. */
export interface DirectoryPlace {
  offset: number;
  length: number;
  count: number;
}

export async function findDirectory(zip: Blob): Promise<DirectoryPlace> {
  const length = Math.min(zip.size, zip64Locator.size + endRecord.size + longestComment);
  const tail = await readRange(zip, zip.size - length, length);
  const end = findEndRecord(tail);
  if (tail.getUint16(end + endRecord.disk, true) !== 0) {
    throw new FileError('The zip is one part of several. Make it again as a single file.');
  }
  const locator = end - zip64Locator.size;
  if (locator >= 0 && tail.getUint32(locator, true) === zip64Locator.signature) {
    return zip64Place(zip, longAt(tail, locator + zip64Locator.offset));
  }
  return {
    offset: tail.getUint32(end + endRecord.offset, true),
    length: tail.getUint32(end + endRecord.length, true),
    count: tail.getUint16(end + endRecord.count, true),
  };
}

/** A comment may imitate the record, so one that ends with the file beats one followed by padding. */
function findEndRecord(tail: DataView): number {
  let padded: number | undefined;
  for (let at = tail.byteLength - endRecord.size; at >= 0; at--) {
    if (tail.getUint32(at, true) !== endRecord.signature) continue;
    const end = at + endRecord.size + tail.getUint16(at + endRecord.commentLength, true);
    if (end === tail.byteLength) return at;
    if (end < tail.byteLength) padded ??= at;
  }
  if (padded !== undefined) return padded;
  throw new FileError('The zip is cut short: its list of files is missing.');
}

async function zip64Place(zip: Blob, at: number): Promise<DirectoryPlace> {
  const record = await readRange(zip, at, zip64EndRecord.size);
  if (record.getUint32(0, true) !== zip64EndRecord.signature) {
    throw damagedZip('its list of files cannot be found');
  }
  return {
    offset: longAt(record, zip64EndRecord.offset),
    length: longAt(record, zip64EndRecord.length),
    count: longAt(record, zip64EndRecord.count),
  };
}
