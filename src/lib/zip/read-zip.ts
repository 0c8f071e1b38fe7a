import {
  BlobReader,
  BlobWriter,
  ERR_ENCRYPTED,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_EOCDR_NOT_FOUND,
  ERR_INVALID_CRC32,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_SPLIT_ZIP_FILE,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { joinBytes } from '../bytes';
import { FileError } from '../file-error';
import { t } from '../words';
import { acornFieldId, typeFromAcornField, typeFromSuffix } from './file-types';
import { provideInflate } from './inflate-fallback';
import { headSize, type SourceFile } from './source-file';
import { pathsOf } from './zip-names';

export const mostUnpackedBytes = 1_000_000_000;
export const mostFiles = 10_000;

/** Folders are not counted as files, but a list of them must end somewhere too. */
const mostEntries = 10 * mostFiles;

const storedOrDeflated = [0, 8];
const otherMethods: Partial<Record<number, string>> = {
  1: 'Shrink',
  6: 'Implode',
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

/** A zip's files, without its folders. Only its directory is read until a file is asked for. */
export async function readZip(zip: Blob): Promise<SourceFile[]> {
  const entries = await listFiles(zip).catch(explain);
  const paths = await pathsOf(entries);
  const files = entries.map((entry, place) => zippedFile(entry, paths[place]));
  if (files.reduce((sum, { size }) => sum + size, 0) > mostUnpackedBytes) {
    throw new FileError(
      t('The zip unpacks to more than the limit of {limit, number} GB.', {
        limit: mostUnpackedBytes / 1e9,
      }),
    );
  }
  return files.filter(({ path }) => !path.endsWith('/'));
}

async function listFiles(zip: Blob): Promise<FileEntry[]> {
  provideInflate();
  // Nothing is unpacked to a disc, so no name is unsafe, and checksums vouch for the contents.
  const reader = new ZipReader(new BlobReader(zip), {
    strictness: 'tolerant',
    useWebWorkers: false,
  });
  const files: FileEntry[] = [];
  let listed = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (!entry.directory) files.push(entry);
    if (files.length > mostFiles || ++listed > mostEntries) {
      throw new FileError(
        t('The zip holds more than the limit of {limit, number} files.', { limit: mostFiles }),
      );
    }
  }
  return files;
}

function zippedFile(entry: FileEntry, path: string): SourceFile {
  return {
    path,
    size: entry.uncompressedSize,
    fileType: typeFromAcornField(entry.extraField?.get(acornFieldId)?.data) ?? typeFromSuffix(path),
    head: () => unpackHead(entry).catch(explain),
    open: () => unpack(entry).catch(explain),
  };
}

async function unpack(entry: FileEntry): Promise<Blob> {
  refuseUnreadable(entry);
  return entry.getData(new BlobWriter(), { checkCrc32: true });
}

async function unpackHead(entry: FileEntry): Promise<Uint8Array> {
  refuseUnreadable(entry);
  let head = new Uint8Array();
  const enough = new AbortController();
  const collector = new WritableStream<Uint8Array>({
    write(piece) {
      head = joinBytes([head, piece.subarray(0, headSize - head.length)]);
      if (head.length === headSize) enough.abort();
    },
  });
  try {
    await entry.getData(collector, { signal: enough.signal });
  } catch (error) {
    if (!enough.signal.aborted) throw error;
  }
  return head;
}

function refuseUnreadable({ encrypted, compressionMethod }: FileEntry): void {
  if (encrypted) throw new Error(ERR_ENCRYPTED);
  if (storedOrDeflated.includes(compressionMethod)) return;
  const name = otherMethods[compressionMethod];
  throw new FileError(
    name
      ? t('The file is compressed with {name}, which cannot be read. Unpack the zip first.', {
          name,
        })
      : t(
          'The file is compressed with method {method}, which cannot be read. Unpack the zip first.',
          { method: compressionMethod },
        ),
  );
}

function explain(error: Error): never {
  throw error instanceof FileError ? error : new FileError(causeOf(error), { cause: error });
}

function causeOf({ name, message }: Error): string {
  if (name === 'NotFoundError' || name === 'NotReadableError') {
    return t('The zip could not be read. Check that it is still there.');
  }
  switch (message) {
    case ERR_EOCDR_NOT_FOUND:
      return t('The zip is cut short: its list of files is missing.');
    case ERR_SPLIT_ZIP_FILE:
      return t('The zip is one part of several. Make it again as a single file.');
    case ERR_ENCRYPTED:
    case ERR_ENCRYPTED_CENTRAL_DIRECTORY:
      return t('The file is encrypted. Unpack the zip with its password first.');
    case ERR_INVALID_CRC32:
    case ERR_INVALID_UNCOMPRESSED_SIZE:
      return t('The zip is damaged: the file does not match its size or checksum.');
    default:
      return t('The zip is damaged or cut short.');
  }
}
