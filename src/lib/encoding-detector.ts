// scripts/shared-libraries-plugin.js builds this once, for the page and the import worker.
import { chardet } from 'jschardet';

export interface Candidate {
  encoding: string | null;
  confidence: number;
}

/** How likely the bytes are to be in each of `encodings`, the likeliest first. */
export function detectEncodings(bytes: Uint8Array, encodings: string[]): Candidate[] {
  return chardet.detectAll(bytes, {
    includeEncodings: encodings,
    noMatchEncoding: encodings[0],
    emptyInputEncoding: encodings[0],
    compatNames: false,
    ignoreThreshold: true,
  });
}
