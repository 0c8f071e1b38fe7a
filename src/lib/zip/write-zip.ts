import { deflateSync } from 'fflate';
import { crc32 } from '../checksums';
import { acornField } from './file-types';
import {
  centralHeader,
  details,
  endRecord,
  flagBits,
  localHeader,
  methods,
  systems,
} from './zip-records';

const zipVersion = 20;
const unixFileMode = 0o100644;
const sampleSize = 1 << 15;

export interface FileToZip {
  path: string;
  bytes: Uint8Array;
  /** Its RISC OS type. The path of such a file should be ASCII. */
  fileType?: number;
}

interface PackedFile {
  name: Uint8Array;
  extra: Uint8Array;
  contents: Uint8Array;
  system: number;
  method: number;
  size: number;
  crc: number;
  modified: number;
}

/**
 * The headers are written here because fflate's own writers either key files by name, which
 * reorders "0" to "31", or leave sizes to data descriptors, which not every old reader follows.
 */
export function writeZip(files: FileToZip[], date: Date): Uint8Array<ArrayBuffer> {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const file of files.map((file) => pack(file, date))) {
    const parts = [local(file), file.name, file.extra, file.contents];
    body.push(...parts);
    directory.push(central(file, offset), file.name, file.extra);
    offset += totalLength(parts);
  }
  return join([...body, ...directory, end(files.length, offset, totalLength(directory))]);
}

function pack({ path, bytes, fileType }: FileToZip, date: Date): PackedFile {
  const deflated = deflateIfWorthwhile(bytes);
  return {
    name: new TextEncoder().encode(path),
    extra: fileType === undefined ? new Uint8Array() : acornField(fileType, date),
    contents: deflated ?? bytes,
    system: fileType === undefined ? systems.unix : systems.acorn,
    method: deflated ? methods.deflated : methods.stored,
    size: bytes.length,
    crc: crc32(bytes),
    modified: dosTime(date),
  };
}

/** A sample from the middle, clear of any header, shows up contents that are compressed already. */
function deflateIfWorthwhile(bytes: Uint8Array): Uint8Array | undefined {
  const start = Math.max(0, (bytes.length - sampleSize) >> 1);
  const sample = bytes.subarray(start, start + sampleSize);
  const deflated = deflateSync(sample);
  if (deflated.length >= sample.length * 0.95) return undefined;
  return sample.length === bytes.length ? deflated : deflateSync(bytes);
}

/** Local time, to two seconds, in the years 1980 to 2107. */
function dosTime(date: Date): number {
  const year = Math.min(Math.max(date.getFullYear() - 1980, 0), 127);
  const day = (year << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return (
    (day << 16) | (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1)
  );
}

function local(file: PackedFile): Uint8Array {
  return record(localHeader, (header) => setDetails(header, localHeader.details, file));
}

function central(file: PackedFile, offset: number): Uint8Array {
  return record(centralHeader, (header) => {
    header.setUint8(centralHeader.version, zipVersion);
    header.setUint8(centralHeader.system, file.system);
    setDetails(header, centralHeader.details, file);
    header.setUint32(centralHeader.attributes, unixFileMode << 16, true);
    header.setUint32(centralHeader.offset, offset, true);
  });
}

function setDetails(header: DataView, at: number, file: PackedFile): void {
  const isAscii = file.name.every((byte) => byte < 0x80);
  header.setUint16(at + details.version, zipVersion, true);
  header.setUint16(at + details.flags, isAscii ? 0 : flagBits.utf8, true);
  header.setUint16(at + details.method, file.method, true);
  header.setUint32(at + details.modified, file.modified, true);
  header.setUint32(at + details.crc, file.crc, true);
  header.setUint32(at + details.packedSize, file.contents.length, true);
  header.setUint32(at + details.size, file.size, true);
  header.setUint16(at + details.nameLength, file.name.length, true);
  header.setUint16(at + details.extraLength, file.extra.length, true);
}

function end(count: number, offset: number, length: number): Uint8Array {
  return record(endRecord, (fields) => {
    fields.setUint16(endRecord.countOnDisk, count, true);
    fields.setUint16(endRecord.count, count, true);
    fields.setUint32(endRecord.length, length, true);
    fields.setUint32(endRecord.offset, offset, true);
  });
}

function record(
  kind: { signature: number; size: number },
  fill: (fields: DataView) => void,
): Uint8Array {
  const fields = new DataView(new ArrayBuffer(kind.size));
  fields.setUint32(0, kind.signature, true);
  fill(fields);
  return new Uint8Array(fields.buffer);
}

function totalLength(parts: Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

function join(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(totalLength(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
