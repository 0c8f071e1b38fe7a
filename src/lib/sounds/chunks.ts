import { textAt, viewAt } from './bytes';
import { cutShort } from './faults';

export interface Chunk {
  start: number;
  /** As claimed, so it may run past the end of the file. */
  length: number;
}

/** The first such chunk of a WAV or AIFF file. The file's own length is often wrong, so is ignored. */
export function findChunk(bytes: Uint8Array, name: string): Chunk | undefined {
  const littleEndian = textAt(bytes, 0, 4) === 'RIFF';
  const view = viewAt(bytes, 0, bytes.length);
  for (let start = 20; start <= bytes.length;) {
    const length = view.getUint32(start - 4, littleEndian);
    if (textAt(bytes, start - 8, 4) === name) return { start, length };
    start += length + (length % 2) + 8;
  }
  return undefined;
}

export function requireChunk(bytes: Uint8Array, name: string): Chunk {
  const chunk = findChunk(bytes, name);
  if (!chunk) throw cutShort();
  return chunk;
}
