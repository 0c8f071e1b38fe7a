import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { acornField, acornFieldId, acornSystem } from './file-types';

export interface FileToZip {
  path: string;
  bytes: Uint8Array;
  /** Its RISC OS type. The path of such a file should be ASCII. */
  fileType?: number;
}

const zipVersion = 20;
const compressedAlready = /\.(png|jpg|gif|webp|mp3|m4a|aac|ogg|flac|webm)$/;

export async function writeZip(files: FileToZip[], date: Date): Promise<Uint8Array<ArrayBuffer>> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    lastModDate: date,
    extendedTimestamp: false,
    // Not every old reader follows data descriptors.
    dataDescriptor: false,
    useWebWorkers: false,
  });
  for (const { path, bytes, fileType } of files) {
    await zip.add(path, new Uint8ArrayReader(bytes), {
      ...(compressedAlready.test(path) && { level: 0 }),
      ...(fileType !== undefined && {
        versionMadeBy: (acornSystem << 8) | zipVersion,
        extraField: new Map([[acornFieldId, acornField(fileType, date)]]),
      }),
    });
  }
  return zip.close();
}
