import { expect, test } from 'vitest';
import { decodeText, inAnyEncoding } from '../../src/lib/text';
import { noRealFiles, realBytes } from '../support/real-files';

const decode = (bytes) => inAnyEncoding(() => decodeText(bytes));
const list = 'der Bär;bear\ndie Straße;street\nder Schlüssel;key\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(list)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${list}`)],
  ['UTF-16 with a mark', utf16(`\ufeff${list}`)],
  ['UTF-16 without a mark', utf16(list)],
  ['big-endian UTF-16 with a mark', utf16(`\ufeff${list}`).swap16()],
  ['big-endian UTF-16 without a mark', utf16(list).swap16()],
  ['Latin-1', Buffer.from(list, 'latin1')],
  ['Latin-1 that ends with Ctrl-Z', Buffer.from(`${list}\x1a`, 'latin1')],
])('%s gives the same text', async (_, bytes) => {
  expect(await decode(bytes)).toBe(list);
});

test.each([
  ['l’été coûte 5 €', Buffer.from('l\x92\xe9t\xe9 co\xfbte 5 \x80', 'latin1')],
  ['Кошка;Собака', Buffer.from('caeef8eae03bd1eee1e0eae0', 'hex')],
  ['ねこ;ソファ', Buffer.from('82cb82b13b835c83748340', 'hex')],
  ['', Buffer.alloc(0)],
])('"%s" is read from its Windows code page', async (text, bytes) => {
  expect(await decode(bytes)).toBe(text);
});

test('bytes that are not text give nothing', async () => {
  expect(await decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))).toBeUndefined();
});

test.skipIf(noRealFiles)('a list saved by Excel in German is read', async () => {
  const text = await decode(realBytes('awkward', 'list-excel-german.csv'));
  expect(text).toContain('Hund, der;dog');
  expect(text).toMatch(/[äöüß]/);
});
