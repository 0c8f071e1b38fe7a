import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/lib/file-error';
import { pictureSize } from '../../../src/lib/pictures/picture-size';
import { recognisePicture } from '../../../src/lib/pictures/recognise-picture';

const bytes = (text) => Buffer.from(text, 'latin1');
const sizeOf = (header, type) => pictureSize(new Blob([header]), type);
const frame = '\xff\xc2\0\x0b\x08\0\x02\x01\x03\x01\x01\x11\0';
const thumbnail = '\xff\xd8\xff\xc0\0\x0b\x08\0\x01\0\x01';

/** Each is 259 by 2. */
const headers = [
  ['image/png', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x03\0\0\0\x02'],
  ['image/gif', 'GIF89a\x03\x01\x02\0'],
  ['image/jpeg', '\xff\xd8\xff\xc4\0\x02\xff' + frame],
  ['image/webp', 'RIFF....WEBPVP8 .......\x9d\x01\x2a\x03\x01\x02\0'],
  ['image/webp', 'RIFF....WEBPVP8L....\x2f\x02\x41\0\0'],
  ['image/webp', 'RIFF....WEBPVP8X........\x02\x01\0\x01\0\0'],
].map(([type, text]) => [type, bytes(text)]);

test.each(headers)('%s is recognised and measured', async (type, header) => {
  expect(recognisePicture(header).type).toBe(type);
  expect(await sizeOf(header, type)).toEqual({ width: 259, height: 2 });
});

test.each(headers)('a damaged %s gives a result or a clear error', async (type, header) => {
  const property = fc.asyncProperty(fc.nat(header.length - 1), fc.nat(255), async (at, byte) => {
    for (const damaged of [header.subarray(0, at), header.with(at, byte)]) {
      recognisePicture(damaged);
      await sizeOf(damaged, type).catch((error) => expect(error).toBeInstanceOf(FileError));
    }
  });
  await fc.assert(property);
});

test('a JPEG is measured past megabytes of segments and their thumbnails', async () => {
  const segment = '\xff\xe1\xff\xff' + thumbnail.padEnd(0xfffd, '\0');
  const jpeg = bytes('\xff\xd8' + segment.repeat(40) + frame);
  expect(await sizeOf(jpeg, 'image/jpeg')).toEqual({ width: 259, height: 2 });
});

test('a picture may have 100 megapixels and no more', async () => {
  await expect(sizeOf(bytes('GIF89a\x10\x27\x10\x27'), 'image/gif')).resolves.toBeDefined();
  await expect(sizeOf(bytes('GIF89a\x11\x27\x10\x27'), 'image/gif')).rejects.toThrow(
    '100 megapixels',
  );
});

test.each([
  '<svg>',
  '\ufeff<?xml version="1.0"?>\n<!-- <html> -->\n<svg ',
  '<!DOCTYPE svg PUBLIC "',
  '<?xml version="1.0"?><!-- A licence --><svg:svg ',
])('%j starts an SVG, in UTF-8 or UTF-16', (text) => {
  for (const head of [
    Buffer.from(text),
    Buffer.from(text, 'utf16le'),
    Buffer.from(text, 'utf16le').swap16(),
  ]) {
    expect(recognisePicture(head).type).toBe('image/svg+xml');
  }
});

test.each([
  ['HEIC', '\0\0\0\x14ftypheic\0\0\0\0mif1'],
  ['AVIF', '\0\0\0\x14ftypmif1\0\0\0\0avif'],
  ['TIFF', 'II*\0'],
  ['BMP', 'BM............\x28\0\0\0'],
  ['PDF', '%PDF-1.7'],
  ['RISC OS Draw', 'Draw\xc9\0\0\0'],
])('%s is named, with advice', (format, head) => {
  expect(recognisePicture(bytes(head))).toEqual({ format, advice: expect.any(String) });
});

test.each(['', '<!DOCTYPE html><svg>', '<html><svg>', 'Drawn by me', '\0\0\0\x10ftypM4A \0\0\0\0'])(
  '%j is no picture',
  (head) => {
    expect(recognisePicture(bytes(head))).toBeUndefined();
  },
);
