import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

/** A zip of `{ path: bytes }`, as another program would write it with these zip.js options. */
export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, bytes] of Object.entries(files)) {
    const reader = path.endsWith('/') ? undefined : new Uint8ArrayReader(new Uint8Array(bytes));
    await zip.add(path, reader, { extraField: options.extraField });
  }
  return zip.close();
}

export async function unzipped(bytes) {
  const zip = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), {
    useWebWorkers: false,
    strictness: 'strict',
    checkCrc32: true,
  });
  const files = {};
  for (const entry of await zip.getEntries()) {
    files[entry.filename] = await entry.getData(new Uint8ArrayWriter());
  }
  return files;
}
