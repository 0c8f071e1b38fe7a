import { expect, test } from 'vitest';
import { readChoicesFile } from '../../../../src/games/pairs/formats/choices-file';
import { sprite, spriteFile } from '../../../lib/sprites/build-sprites';

const read = (text) => readChoicesFile(Buffer.from(text));
const clean = '# Choices for Pairs\n\nHumanName: Zoë\nBoardX: 6\nUseSound: On\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['Latin-1', Buffer.from(clean, 'latin1')],
  ['UTF-8', Buffer.from(clean)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${clean}`)],
  ['UTF-16', utf16(`\ufeff${clean}`)],
  ['UTF-16 without a mark', utf16(clean)],
  ['big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
  ['CRLF and Ctrl-Z', Buffer.from(`${clean.replaceAll('\n', '\r\n')}\x1a`)],
  ['CR', Buffer.from(clean.replaceAll('\n', '\r'))],
  ['lines with spaces around', Buffer.from(clean.replaceAll('\n', ' \t\n  '))],
])('a file saved as %s reads the same', async (_, bytes) => {
  expect(await readChoicesFile(bytes)).toEqual({ HumanName: 'Zoë', BoardX: '6', UseSound: 'On' });
});

test('a line splits at its first colon, and a value loses one pair of quotes', async () => {
  expect(await read('HumanName: " A: "b""\nComputerName: "')).toEqual({
    HumanName: ' A: "b"',
    ComputerName: '"',
  });
});

test('the last of a key wins, and other lines are ignored', async () => {
  const text = 'BoardX: 4\nBoardX: 6\n#BoardX: 8\nboardx: 10\nBoardX\nColour: red';
  expect(await read(text)).toEqual({ BoardX: '6' });
});

test('comments alone are a Choices file', async () => {
  expect(await read('# >Choices\n#\n\n')).toEqual({});
});

test('other files are not', async () => {
  for (const text of ['', ' \n', 'Dear Sir: hello', '# Notes\nBuy milk', 'BoardX: 4\n\x01']) {
    expect(await read(text)).toBeUndefined();
  }
  expect(await readChoicesFile(spriteFile([sprite({ name: '0', image: [[0]] })]))).toBeUndefined();
});
