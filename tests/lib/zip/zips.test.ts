import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crc32 } from '../../../src/lib/checksums';
import { mostFiles, mostUnpackedBytes, readZip } from '../../../src/lib/zip/read-zip';
import { looseFile } from '../../../src/lib/zip/source-file';
import { writeZip } from '../../../src/lib/zip/write-zip';
import { FileError } from '../../../src/lib/file-error';
import { noRealFiles, realBytes, realJson } from '../../support/real-files';
import { unzipped, zipOf } from '../../support/zips';

const date = new Date('2003-04-05T06:07:08Z');
const text = (words) => new TextEncoder().encode(words);
const read = (bytes) => readZip(new Blob([bytes]));
const contents = async (file) => Buffer.from(await (await file.open()).arrayBuffer());
const sample = await writeZip(
  [{ path: 'a', bytes: text('pairs '.repeat(400)), fileType: 0xff9 }],
  date,
);

/** A zip with a word of its first central header changed. */
function withWord(at, value, zip = sample) {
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
  const property = fc.asyncProperty(
    fc.uniqueArray(anyFile, { maxLength: 4, selector: ({ path }) => path }),
    async (files) => {
      const found = await read(await writeZip(files, date));
      expect(found).toMatchObject(
        files.map(({ path, bytes, fileType }) => ({ path, fileType, size: bytes.length })),
      );
      for (const [index, { bytes }] of files.entries()) {
        expect((await contents(found[index])).equals(bytes)).toBe(true);
        expect(await found[index].head()).toEqual(bytes.slice(0, 1024));
      }
    },
  );
  await fc.assert(property, { numRuns: 30 });
});

test('a type and date stamp are in both headers, and a strict reader accepts the zip', async () => {
  expect(sample[6] & 8, 'the flag for a data descriptor').toBe(0);
  expect(sample[Buffer.from(sample).indexOf('PK\x01\x02') + 5], 'the system').toBe(13);
  const field = '4143140041524330' + '4bf9ffff';
  expect(Buffer.from(sample).toString('hex').split(field)).toHaveLength(3);
  expect((await unzipped(sample)).a).toEqual(text('pairs '.repeat(400)));
});

test('a zip with data descriptors is read, without its folders', async () => {
  const zipped = { 'Set/': [], 'Set\\e\u0301,FF9': text('hello') };
  const files = await read(await zipOf(zipped, { dataDescriptor: true }));
  expect(files).toMatchObject([{ path: 'Set/\u00e9,FF9', fileType: 0xff9 }]);
  expect(String(await contents(files[0]))).toBe('hello');
});

const unicodeField = (crc) =>
  new Map([
    [0x7075, Uint8Array.of(1, ...new Uint8Array(Uint32Array.of(crc).buffer), ...text('猫'))],
  ]);
const latin1 = (name) => Buffer.from(name, 'latin1');
const hex = (name) => Buffer.from(name, 'hex');

test.each([
  ['UTF-8 without its flag', [text('é')], {}, ['é']],
  ['code page 437', [latin1('caf\x82.png'), latin1('ni\xa4o.png')], {}, ['café.png', 'niño.png']],
  ['code page 866', [hex('8aaee8aaa0'), hex('91aea1a0aaa0')], {}, ['Кошка', 'Собака']],
  [
    'Shift JIS, with a backslash byte',
    [hex('82cb82b1'), hex('835c83748340')],
    {},
    ['ねこ', 'ソファ'],
  ],
  ['RISC OS Latin-1', [hex('9fe9')], { versionMadeBy: 13 << 8 }, ['ﬂé']],
  ['a Unicode path field', [text('??')], { extraField: unicodeField(crc32(text('??'))) }, ['猫']],
  ['spite of a stale Unicode path field', [text('??')], { extraField: unicodeField(0) }, ['??']],
])('names are read in %s', async (_, names, options, paths) => {
  const zip = await zipOf(Object.fromEntries(names.map((_, place) => [place, text('a')])), {
    ...options,
    useUnicodeFileNames: false,
    encodeText: (place, type) => (type === 'filename' ? new Uint8Array(names[place]) : undefined),
  });
  expect((await read(zip)).map(({ path }) => path)).toEqual(paths);
});

test('a Zip64 file is read', async () => {
  const [file] = await read(await zipOf({ a: text('hello') }, { zip64: true }));
  expect(String(await contents(file))).toBe('hello');
});

test('a file with a password is named as encrypted', async () => {
  const [file] = await read(await zipOf({ a: text('hello') }, { password: 'x', zipCrypto: true }));
  await expect(file.head()).rejects.toThrow('encrypted');
});

test('one part of a split zip is named as that', async () => {
  const part = Buffer.from(sample);
  part.writeUInt16LE(1, part.length - 18);
  await expect(read(part)).rejects.toThrow('one part of several');
});

test.each([
  [1969, 1980],
  [2200, 2107],
])('a zip written in %i is whole, and dated %i', async (year, nearest) => {
  const zip = await writeZip([{ path: 'a', bytes: text('a'), fileType: 0xff9 }], new Date(year, 5));
  expect(await read(zip)).toMatchObject([{ path: 'a', fileType: 0xff9 }]);
  expect(1980 + (zip[13] >> 1)).toBe(nearest);
});

test.each([
  [/bzip2/, 8, 12 << 16],
  [/checksum/, 16, 0],
  [/size or checksum/, 24, 10],
  [/size or checksum/, 24, 9999],
])('a bad file is listed, and fails on opening with %s', async (cause, at, value) => {
  const [file] = await read(withWord(at, value));
  await expect(file.open()).rejects.toThrow(cause);
});

test('a zip past the limits is refused', async () => {
  await expect(read(withWord(24, mostUnpackedBytes + 1))).rejects.toThrow('1 GB');
  // A directory may list one file many times, which is quicker than packing so many.
  const zip = Buffer.from(sample);
  const [start, end] = [zip.indexOf('PK\x01\x02'), zip.length - 22];
  const directory = Buffer.concat(Array(mostFiles + 1).fill(zip.subarray(start, end)));
  zip.writeUInt16LE(mostFiles + 1, end + 8);
  zip.writeUInt16LE(mostFiles + 1, end + 10);
  zip.writeUInt32LE(directory.length, end + 12);
  const crowded = Buffer.concat([zip.subarray(0, start), directory, zip.subarray(end)]);
  await expect(read(crowded)).rejects.toThrow('10,000');
});

test('any truncation or changed byte gives a result or a clear error', async () => {
  const zip = sample;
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
