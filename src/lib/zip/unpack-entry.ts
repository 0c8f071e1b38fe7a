import { Inflate } from 'fflate';
import { FileError } from '../file-error';
import { crc32 } from '../checksums';
import { headSize } from './source-file';
import type { ZipEntry } from './zip-entries';
import { bytesOf, damagedZip, details, localHeader, methods, readRange } from './zip-records';

/** Deflate can expand a thousandfold and cannot be stopped within a step, so steps are small. */
const paces = {
  head: { read: 4096, step: 512 },
  whole: { read: 1 << 20, step: 1 << 14 },
};
type Pace = (typeof paces)['head'];

/** Several of deflate's longest stored blocks, which yield nothing until they are complete. */
const mostFruitlessBytes = 1 << 18;

const otherMethods: Record<number, string | undefined> = {
  1: 'Shrink',
  6: 'Implode',
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

export async function unpackHead(zip: Blob, entry: ZipEntry): Promise<Uint8Array> {
  const head = new Uint8Array(Math.min(headSize, entry.size));
  let filled = 0;
  for await (const piece of unpack(zip, entry, paces.head)) {
    head.set(piece.subarray(0, head.length - filled), filled);
    filled += piece.length;
    if (filled >= head.length) break;
  }
  return head;
}

export async function unpackWhole(zip: Blob, entry: ZipEntry): Promise<Blob> {
  const pieces: Uint8Array[] = [];
  let crc = 0;
  for await (const piece of unpack(zip, entry, paces.whole)) {
    crc = crc32(piece, crc);
    pieces.push(piece);
  }
  if (crc !== entry.crc) throw damagedZip('the file does not match its checksum');
  return new Blob(pieces as Uint8Array<ArrayBuffer>[]);
}

async function* unpack(zip: Blob, entry: ZipEntry, pace: Pace): AsyncGenerator<Uint8Array> {
  refuseUnreadable(entry);
  const start = await findContents(zip, entry);
  const expand = entry.method === methods.deflated ? inflater() : undefined;
  let size = 0;
  for (let done = 0; done < entry.packedSize; done += pace.read) {
    const length = Math.min(pace.read, entry.packedSize - done);
    const packed = bytesOf(await readRange(zip, start + done, length));
    for (let at = 0; at < length; at += pace.step) {
      const step = packed.subarray(at, at + pace.step);
      for (const piece of expand?.(step, done + at + step.length === entry.packedSize) ?? [step]) {
        size += piece.length;
        if (size > entry.size) throw damagedZip('the file is longer than it should be');
        yield piece;
      }
    }
  }
  if (size < entry.size) throw damagedZip('the file is shorter than it should be');
}

function refuseUnreadable({ encrypted, method }: ZipEntry): void {
  if (encrypted) {
    throw new FileError('The file is encrypted. Unpack the zip with its password first.');
  }
  if (method !== methods.stored && method !== methods.deflated) {
    const name = otherMethods[method] ?? `method ${method}`;
    throw new FileError(
      `The file is compressed with ${name}, which Pairs cannot read. Unpack the zip first.`,
    );
  }
}

/** Only lengths are taken from the local header: with a data descriptor, its sizes are zero. */
async function findContents(zip: Blob, { offset }: ZipEntry): Promise<number> {
  const header = await readRange(zip, offset, localHeader.size);
  if (header.getUint32(0, true) !== localHeader.signature) {
    throw damagedZip('the file is not where it should be');
  }
  const short = (at: number): number => header.getUint16(localHeader.details + at, true);
  return offset + localHeader.size + short(details.nameLength) + short(details.extraLength);
}

function inflater(): (packed: Uint8Array, last: boolean) => Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let fruitless = 0;
  const stream = new Inflate((piece) => {
    if (piece.length > 0) pieces.push(piece);
  });
  return (packed, last) => {
    try {
      stream.push(packed, last);
    } catch {
      throw damagedZip('the file cannot be unpacked');
    }
    // fflate copies all unused input at every step, so a long run of it would take for ever.
    fruitless = pieces.length > 0 ? 0 : fruitless + packed.length;
    if (fruitless > mostFruitlessBytes) throw damagedZip('the file cannot be unpacked');
    return pieces.splice(0);
  };
}
