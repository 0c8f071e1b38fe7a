import { FileError } from '../file-error';
import { findDirectory } from './find-directory';
import type { SourceFile } from './source-file';
import { unpackHead, unpackWhole } from './unpack-entry';
import { listEntries, type ZipEntry } from './zip-entries';
import { damagedZip, readRange } from './zip-records';

export const mostUnpackedBytes = 1_000_000_000;
export const mostFiles = 10_000;

const longestDirectory = 16_000_000;

/** A zip's files, without its folders. Only its directory is read until a file is asked for. */
export async function readZip(zip: Blob): Promise<SourceFile[]> {
  const { offset, length, count } = await findDirectory(zip);
  if (offset + length > zip.size) throw damagedZip('part of it is missing');
  if (length > longestDirectory) throw tooManyFiles();

  const files: SourceFile[] = [];
  let listed = 0;
  for (const entry of listEntries(await readRange(zip, offset, length))) {
    listed++;
    if (!entry.path.endsWith('/')) files.push(zippedFile(zip, entry));
    if (files.length > mostFiles) throw tooManyFiles();
  }
  if (listed !== count) throw damagedZip('its list of files is the wrong length');
  if (files.reduce((sum, { size }) => sum + size, 0) > mostUnpackedBytes) {
    throw new FileError(`The zip unpacks to more than the limit of ${mostUnpackedBytes / 1e9} GB.`);
  }
  return files;
}

function zippedFile(zip: Blob, entry: ZipEntry): SourceFile {
  const { path, size, fileType } = entry;
  return {
    path,
    size,
    fileType,
    head: () => unpackHead(zip, entry),
    open: () => unpackWhole(zip, entry),
  };
}

function tooManyFiles(): FileError {
  return new FileError(
    `The zip holds more than the limit of ${mostFiles.toLocaleString('en-GB')} files.`,
  );
}
