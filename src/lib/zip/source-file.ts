import { typeFromSuffix } from './file-types';

export const headSize = 1024;

/** A file offered for import, loose or in a zip. Nothing of it is read until asked for. */
export interface SourceFile {
  /** With `/` between folders, and with any RISC OS type suffix still on. */
  path: string;
  size: number;
  /** Its RISC OS type, where known. */
  fileType?: number;
  /** The first 1024 bytes or fewer, cheaply. */
  head(): Promise<Uint8Array>;
  open(): Promise<Blob>;
}

export function looseFile(path: string, content: Blob): SourceFile {
  return {
    path: path.normalize('NFC'),
    size: content.size,
    fileType: typeFromSuffix(path),
    head: async () => new Uint8Array(await content.slice(0, headSize).arrayBuffer()),
    open: async () => content,
  };
}
