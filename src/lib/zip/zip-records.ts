import { FileError } from '../file-error';

/** Each record's signature, the length of its fixed part, and where its fields are. */
export const localHeader = { signature: 0x04034b50, size: 30, details: 4 } as const;
export const centralHeader = {
  signature: 0x02014b50,
  size: 46,
  version: 4,
  system: 5,
  details: 6,
  commentLength: 32,
  attributes: 38,
  offset: 42,
} as const;
export const endRecord = {
  signature: 0x06054b50,
  size: 22,
  disk: 4,
  countOnDisk: 8,
  count: 10,
  length: 12,
  offset: 16,
  commentLength: 20,
} as const;
export const zip64Locator = { signature: 0x07064b50, size: 20, offset: 8 } as const;
export const zip64EndRecord = {
  signature: 0x06064b50,
  size: 56,
  count: 32,
  length: 40,
  offset: 48,
} as const;

/** The run of fields that a file's two headers have in common. */
export const details = {
  version: 0,
  flags: 2,
  method: 4,
  modified: 6,
  crc: 10,
  packedSize: 14,
  size: 18,
  nameLength: 22,
  extraLength: 24,
} as const;

export const flagBits = { encrypted: 1, utf8: 0x800 } as const;
export const methods = { stored: 0, deflated: 8 } as const;
export const systems = { unix: 3, acorn: 13 } as const;

export function damagedZip(cause: string): FileError {
  return new FileError(`The zip is damaged: ${cause}.`);
}

export async function readRange(zip: Blob, start: number, length: number): Promise<DataView> {
  if (start + length > zip.size) throw damagedZip('part of it is missing');
  return new DataView(await zip.slice(start, start + length).arrayBuffer());
}

export function bytesOf(view: DataView, start = 0, length = view.byteLength - start): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset + start, length);
}

/** Inexact only for sizes far past every limit. */
export function longAt(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}
