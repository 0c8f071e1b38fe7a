import { cutShort } from './faults';

/** Exactly these bytes, not copied. A file that lacks them is cut short. */
export function bytesAt(bytes: Uint8Array, start: number, length: number): Uint8Array {
  if (start + length > bytes.length) throw cutShort();
  return bytes.subarray(start, start + length);
}

export function viewAt(bytes: Uint8Array, start: number, length: number): DataView {
  const part = bytesAt(bytes, start, length);
  return new DataView(part.buffer, part.byteOffset, part.length);
}

/** A few bytes as Latin-1, or as many of them as there are. */
export function textAt(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}
