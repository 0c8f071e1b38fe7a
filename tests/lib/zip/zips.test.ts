import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { unzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { crc32 } from '../../../src/lib/checksums';
import { mostFiles, mostUnpackedBytes, readZip } from '../../../src/lib/zip/read-zip';
import { looseFile } from '../../../src/lib/zip/source-file';
import { writeZip } from '../../../src/lib/zip/write-zip';
import { FileError } from '../../../src/lib/file-error';
import { noRealFiles, realBytes, realJson } from '../../support/real-files';

const date = new Date('2003-04-05T06:07:08Z');
const text = (words) => new TextEncoder().encode(words);
const read = (bytes) => readZip(new Blob([bytes]));
const contents = async (file) => Buffer.from(await (await file.open()).arrayBuffer());
const sample = () =>
  writeZip([{ path: 'a', bytes: text('pairs '.repeat(400)), fileType: 0xff9 }], date);

/** A zip with a word of its first central header changed. */
function withWord(at, value, zip = sample()) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + at);
  return bytes;
}

test('what is written is read back, in order and with types', async () => {
  const anyFile = fc.record({
    path: fc.constantFrom('7', '0', '__proto__', 'Set/Sprites22', 'Été/猫.png'),
    bytes: fc.oneof(
      fc.uint8Array({ maxLength: 3000, size: 'max' }),
      fc.string().map((words) => text(words.repeat(5000))),
    ),
    fileType: fc.option(fc.nat(0xfff), { nil: undefined }),
  });
  const property = fc.asyncProperty(fc.array(anyFile, { maxLength: 4 }), async (files) => {
    const found = await read(writeZip(files, date));
    expect(found).toMatchObject(
      files.map(({ path, bytes, fileType }) => ({ path, fileType, size: bytes.length })),
    );
    for (const [index, { bytes }] of files.entries()) {
      expect((await contents(found[index])).equals(bytes)).toBe(true);
      expect(await found[index].head()).toEqual(bytes.slice(0, 1024));
    }
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a type and date stamp are in both headers, and another reader accepts the zip', () => {
  const field = '4143140041524330' + '4bf9ffff';
  expect(Buffer.from(sample()).toString('hex').split(field)).toHaveLength(3);
  expect(unzipSync(sample()).a).toEqual(text('pairs '.repeat(400)));
});

test('a zip with data descriptors is read, without its folders', async () => {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const name of ['Set/', 'Set\\e\u0301,FF9']) {
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(text('hello'), true);
  }
  zip.end();
  const files = await read(Buffer.concat(pieces));
  expect(files).toMatchObject([{ path: 'Set/\u00e9,FF9', fileType: 0xff9 }]);
  expect(String(await contents(files[0]))).toBe('hello');
});

const unicodeField = (crc) => ({
  0x7075: Uint8Array.of(1, ...new Uint8Array(Uint32Array.of(crc).buffer), ...text('猫')),
});

test.each([
  ['UTF-8 without its flag', [0xc3, 0xa9], {}, 'é'],
  ['code page 437', [0x82, 0xfe], {}, 'é■'],
  ['RISC OS Latin-1', [0x9f, 0xe9], { os: 13 }, 'ﬂé'],
  ['a Unicode path field', [63, 63], { extra: unicodeField(crc32(text('??'))) }, '猫'],
  ['spite of a stale Unicode path field', [63, 63], { extra: unicodeField(0) }, '??'],
])('a name is read in %s', async (_, name, options, path) => {
  const zip = Buffer.from(zipSync({ xx: [text('a'), options] }));
  zip.set(name, zip.lastIndexOf('xx'));
  expect(await read(zip)).toMatchObject([{ path }]);
});

test('sizes are taken from a Zip64 field', async () => {
  // fflate will not write this field, so it is given another id at first.
  const extra = { 0x7a7a: Uint8Array.of(5, 0, 0, 0, 0, 0, 0, 0) };
  const zip = Buffer.from(zipSync({ a: [text('hello'), { extra }] }));
  zip.writeUInt16LE(1, zip.lastIndexOf('zz'));
  expect(await read(withWord(24, 0xffffffff, zip))).toMatchObject([{ size: 5 }]);
});

test.each([
  [/encrypted/, 8, 1],
  [/bzip2/, 8, 12 << 16],
  [/checksum/, 16, 0],
  [/longer/, 24, 10],
  [/shorter/, 24, 9999],
])('a bad file is listed, and fails on opening with %s', async (cause, at, value) => {
  const [file] = await read(withWord(at, value));
  await expect(file.open()).rejects.toThrow(cause);
});

test('a zip past the limits is refused', async () => {
  await expect(read(withWord(24, mostUnpackedBytes + 1))).rejects.toThrow('1 GB');
  const names = Array.from({ length: mostFiles + 1 }, (_, n) => [n, new Uint8Array()]);
  await expect(read(zipSync(Object.fromEntries(names), { level: 0 }))).rejects.toThrow('10,000');
});

test('any truncation or changed byte gives a result or a clear error', async () => {
  const zip = sample();
  const allowed = (error) => expect(error).toBeInstanceOf(FileError);
  const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    for (const bytes of [zip.slice(0, at), zip.with(at, byte)]) {
      const files = await read(bytes).catch((error) => void allowed(error));
      for (const file of files ?? [])
        await Promise.all([file.head().catch(allowed), file.open().catch(allowed)]);
    }
  });
  await fc.assert(property, { numRuns: 400 });
});

test('a loose file takes its type from its suffix', () => {
  const paths = ['a,fb1', 'a,FFFff94b,01234567', 'a,00008000,00008000', 'a.ff9'];
  expect(paths.map((path) => looseFile(path, new Blob()).fileType)).toEqual([
    0xfb1,
    0xff9,
    undefined,
    undefined,
  ]);
});

test.skipIf(noRealFiles)('zips made on RISC OS are read', async () => {
  for (const { file, entries } of realJson('riscos-zips', 'expected.json')) {
    const found = (await read(realBytes('riscos-zips', file))).map(async (entry) => ({
      name: entry.path,
      directory: false,
      fileType: entry.fileType.toString(16),
      size: entry.size,
      sha256: createHash('sha256')
        .update(await contents(entry))
        .digest('hex'),
    }));
    expect(await Promise.all(found)).toEqual(entries.filter(({ directory }) => !directory));
  }
});
