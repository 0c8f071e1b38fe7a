import { acornFieldId, typeFromAcornField, typeFromSuffix } from './file-types';
import { decodePath } from './zip-names';
import {
  bytesOf,
  centralHeader,
  damagedZip,
  details,
  flagBits,
  longAt,
  systems,
} from './zip-records';

const zip64FieldId = 0x0001;
const unicodePathFieldId = 0x7075;
const seeZip64Field = 0xffffffff;
const unreadable = 'its list of files makes no sense';

/** What the central directory says of a file or folder. */
export interface ZipEntry {
  path: string;
  fileType?: number;
  size: number;
  packedSize: number;
  /** Of its local header. */
  offset: number;
  method: number;
  encrypted: boolean;
  crc: number;
}

export function* listEntries(directory: DataView): Generator<ZipEntry> {
  for (let at = 0; at < directory.byteLength;) {
    const rest = new DataView(
      directory.buffer,
      directory.byteOffset + at,
      directory.byteLength - at,
    );
    const { entry, length } = readEntry(rest);
    yield entry;
    at += length;
  }
}

function readEntry(header: DataView): { entry: ZipEntry; length: number } {
  if (
    header.byteLength < centralHeader.size ||
    header.getUint32(0, true) !== centralHeader.signature
  ) {
    throw damagedZip(unreadable);
  }
  const short = (at: number): number => header.getUint16(centralHeader.details + at, true);
  const word = (at: number): number => header.getUint32(centralHeader.details + at, true);
  const extraStart = centralHeader.size + short(details.nameLength);
  const extraEnd = extraStart + short(details.extraLength);
  const length = extraEnd + header.getUint16(centralHeader.commentLength, true);
  if (length > header.byteLength) throw damagedZip(unreadable);

  const fields = extraFields(header, extraStart, extraEnd);
  const path = decodePath({
    bytes: bytesOf(header, centralHeader.size, short(details.nameLength)),
    flaggedUtf8: (short(details.flags) & flagBits.utf8) !== 0,
    fromRiscOs: header.getUint8(centralHeader.system) === systems.acorn || fields.has(acornFieldId),
    unicodeField: fields.get(unicodePathFieldId),
  });
  const [size, packedSize, offset] = widen(
    [word(details.size), word(details.packedSize), header.getUint32(centralHeader.offset, true)],
    fields.get(zip64FieldId),
  );
  const entry = {
    path,
    fileType: typeFromAcornField(fields.get(acornFieldId)) ?? typeFromSuffix(path),
    size,
    packedSize,
    offset,
    method: short(details.method),
    encrypted: (short(details.flags) & flagBits.encrypted) !== 0,
    crc: word(details.crc),
  };
  return { entry, length };
}

/** By id. Some writers pad the area, so whatever does not fit as a field is ignored. */
function extraFields(header: DataView, start: number, end: number): Map<number, DataView> {
  const fields = new Map<number, DataView>();
  for (let at = start; at + 4 <= end;) {
    const length = header.getUint16(at + 2, true);
    if (at + 4 + length > end) break;
    fields.set(
      header.getUint16(at, true),
      new DataView(header.buffer, header.byteOffset + at + 4, length),
    );
    at += 4 + length;
  }
  return fields;
}

/** The Zip64 field holds, in order, just those values that the header leaves to it. */
function widen(values: number[], field: DataView | undefined): number[] {
  let used = 0;
  return values.map((value) => {
    if (value !== seeZip64Field || !field) return value;
    used += 8;
    if (used > field.byteLength) throw damagedZip(unreadable);
    return longAt(field, used - 8);
  });
}
