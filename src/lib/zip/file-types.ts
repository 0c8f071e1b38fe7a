import { viewOf } from '../bytes';

/** The extra field in which a zip made on RISC OS keeps a file's type. */
export const acornFieldId = 0x4341;
/** How a zip says that it was made on RISC OS. */
export const acornSystem = 13;
const arc0 = 0x30435241;
const ownerWritesAnyoneReads = 0x13;
const riscOsEpoch = Date.UTC(1900, 0, 1);

export function typeFromSuffix(path: string): number | undefined {
  const type = /,([0-9a-f]{3})$/i.exec(path);
  if (type) return parseInt(type[1], 16);
  const addresses = /,([0-9a-f]{8}),[0-9a-f]{8}$/i.exec(path);
  return addresses ? typeFromLoadAddress(parseInt(addresses[1], 16)) : undefined;
}

export function typeFromAcornField(field: Uint8Array | undefined): number | undefined {
  if (!field || field.length < 8 || viewOf(field).getUint32(0, true) !== arc0) return undefined;
  return typeFromLoadAddress(viewOf(field).getUint32(4, true));
}

export function acornField(fileType: number, date: Date): Uint8Array {
  // Five bytes of centiseconds, shared between the load and execution addresses.
  const stamp = Math.floor((date.getTime() - riscOsEpoch) / 10);
  const field = new DataView(new ArrayBuffer(20));
  field.setUint32(0, arc0, true);
  field.setUint32(4, 0xfff00000 | (fileType << 8) | (Math.floor(stamp / 2 ** 32) & 0xff), true);
  field.setUint32(8, stamp % 2 ** 32, true);
  field.setUint32(12, ownerWritesAnyoneReads, true);
  return new Uint8Array(field.buffer);
}

function typeFromLoadAddress(address: number): number | undefined {
  return address >>> 20 === 0xfff ? (address >>> 8) & 0xfff : undefined;
}
