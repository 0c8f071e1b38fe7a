import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { provideInflate } from '../../lib/zip/inflate-fallback';
import type { GivenFile } from '../../platform/files';

export const indexName = 'diversions-backup.json';

/** The files of a backup, whether it is a zip, an unpacked folder, or a zip of that folder. */
export interface BackupFiles {
  packedSize: number;
  size: number;
  open(name: string): Promise<Blob>;
}

interface Listed {
  path: string;
  size: number;
  read(): Promise<Blob>;
}

/** Takes one zip, or the files of one folder. Gives nothing if they are no backup. */
export async function findBackupFiles(files: GivenFile[]): Promise<BackupFiles | undefined> {
  const listed = files.length === 1 ? await listZip(files[0].content) : files.map(listLoose);
  const index = listed.find(({ path }) => path.split('/').at(-1) === indexName);
  if (!index) return undefined;
  const folder = index.path.slice(0, -indexName.length);
  const byPath = new Map(listed.map((file) => [file.path, file]));
  return {
    packedSize: files.reduce((total, { content }) => total + content.size, 0),
    size: listed.reduce((total, { size }) => total + size, 0),
    open: (name) => byPath.get(folder + name)?.read() ?? Promise.reject(new RangeError(name)),
  };
}

function listLoose({ path, content }: GivenFile): Listed {
  return { path, size: content.size, read: () => Promise.resolve(content) };
}

async function listZip(zip: Blob): Promise<Listed[]> {
  provideInflate();
  const entries = await new ZipReader(new BlobReader(zip)).getEntries();
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      path: entry.filename.replaceAll('\\', '/'),
      size: entry.uncompressedSize,
      read: () => entry.getData(new BlobWriter()),
    }));
}
