import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMinesweeperFile } from '../../../../src/games/minesweeper/formats';
import { writeMbf } from '../../../../src/games/minesweeper/formats/boards/mbf';
import { FormatError } from '../../../../src/games/minesweeper/formats/errors';
import { writeRawvf } from '../../../../src/games/minesweeper/formats/replays/write-rawvf';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { spoilt } from './spoilt';

const bytesOf = (text, encoding = 'utf8') => new Uint8Array(Buffer.from(text, encoding));
const read = (text) => readMinesweeperFile(bytesOf(text));
const rawvf = (header = '') =>
  `RawVF_Version: Rev6\n${header}Width: 3\nHeight: 2\nBoard:\n00*\n000\nEvents:\n` +
  '0.00 lc 1 1 (1 1)\n0.00 lr 1 1 (1 1)\n0.50 rc (40 8)\n0.60 rr (40 8)\n1.00 lc (24 24)\n1.25 lr (24 24)\n';
const texts = {
  RAWVF: rawvf('SuperClick: On\n'),
  '.mine': '3x2x1\n01F\n01H\n',
  hex: '03 02 00 01\n02 00\n',
};

test.each(Object.entries(texts))('%s is the same however it was saved', (_, text) => {
  const expected = read(text);
  expect(expected).toMatchObject({ width: 3, height: 2, mines: [2] });
  for (const saved of [
    `\ufeff${text}`,
    text.replaceAll('\n', '\r\n'),
    text.replaceAll('\n', '\r'),
    `\n${text.replaceAll('\n', ' \t\n\n')}`,
    text.toUpperCase(),
    text.toLowerCase(),
    text.trimEnd(),
  ]) {
    expect(read(saved)).toEqual(expected);
  }
  expect(readMinesweeperFile(bytesOf(`\ufeff${text}`, 'utf16le'))).toEqual(expected);
});

test("a click chords only with the replay's own option, and squares have its own size", () => {
  expect(read(rawvf('SuperClick: On\n'))).toMatchObject({ outcome: 'won', seconds: 1.25 });
  expect(read(rawvf())).toMatchObject({ outcome: 'unfinished', seconds: 1.25 });
  expect(read(rawvf('SuperClick: On\nSquareSize: 64\n')).outcome).toBe('unfinished');
});

test('a game that was given up may state a later time than its last event', () => {
  expect(read(`${rawvf('Time: 9\n')}9.00 nonstandard\n`).outcome).toBe('unfinished');
});

test.each(['Classic', 'UPK', 'Cheat', 'Density', 'Lucky'])(
  'a replay of mode %s is saved as the same',
  (mode) => {
    const { recording } = read(rawvf(`Mode: ${mode}\n`));
    expect(writeRawvf(stateOf(recording), '')).toContain(`\nMode: ${mode}\n`);
  },
);

test.each([
  ['Müller à', Buffer.from('Müller à', 'utf8')],
  ['Müller', Buffer.from('Müller', 'latin1')],
  ['王嘉宁', Buffer.from('cdf5bccec4fe', 'hex')],
])('the name %s is read whatever its encoding', (name, bytes) => {
  const file = Buffer.concat([Buffer.from('Player: '), bytes, Buffer.from(`\n${rawvf()}`)]);
  expect(readMinesweeperFile(new Uint8Array(file)).player).toBe(name);
});

test('any board from 1 by 1 to 100 by 100 reads back from .mbf, as bytes and as hex', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 100 }));
  const layouts = fc.tuple(side, side).chain(([width, height]) =>
    fc
      .uniqueArray(fc.nat(width * height - 1), {
        maxLength: Math.min(300, width * height - 1),
        size: 'max',
      })
      .map((mines) => ({ width, height, mines: mines.sort((a, b) => a - b) })),
  );
  const readsBack = fc.property(layouts, (layout) => {
    expect(readMinesweeperFile(writeMbf(layout))).toMatchObject(layout);
    expect(read(Buffer.from(writeMbf(layout)).toString('hex'))).toMatchObject(layout);
  });
  fc.assert(readsBack, { numRuns: 200 });
});

test.each([
  ['3x2x1\n01m\n0hh', { type: 'board', mines: [2], open: [0, 1, 3], flags: [] }],
  ['3x2x1\n01H\n01H', { type: 'position', mineCount: 1 }],
  ['3x2x1\n01H\n01H\nGame 12', { type: 'position' }],
  ['3x2x1\nH1H\nH0F', { type: 'position' }],
])('%j opens as %j', (text, expected) => expect(read(text)).toMatchObject(expected));

test.each(
  [
    [bytesOf(''), 'empty'],
    [bytesOf('Dear Sir, this is a letter.'), 'not a kind of file that is supported'],
    [Uint8Array.of(0x11, 0x4d, 1, 2, 3, 4, 5), 'Minesweeper Clone replay is cut short'],
    [Uint8Array.of(9, 9, 0, 2, 1, 1, 1, 1), 'Two of its mines'],
    [Uint8Array.of(9, 9, 0, 1, 9, 0), 'off the board'],
    [Uint8Array.of(200, 9, 0, 0), 'from 1 to 100'],
    [bytesOf('3x3x1\nHHH'), '1 of its 3 rows'],
    [bytesOf(rawvf('Mines: 2\n')), 'states 2 mines, but its board has 1'],
    [bytesOf(rawvf().slice(0, -4)), 'Mouse event 6 is damaged or cut short'],
    [bytesOf(rawvf().slice(0, 30)), 'no "Board:" line'],
    [bytesOf(rawvf().replace(/Events.*/s, '')), 'no mouse events'],
    [bytesOf(rawvf('Time: 19,06\n')), 'states a time of 19.06 s, but stops at 1.25 s'],
    [bytesOf('3x2x1\n01H\n01H\nHHH'), 'more than the 2 rows'],
    [Uint8Array.of(4, 4, 0, 3, 0, 0, 1, 1), 'The board is cut short'],
    [new Uint8Array(33 * 2 ** 20), 'limit of 32 MB'],
  ].map(([bytes, cause]) => [cause, bytes]),
)('an error says: %s', (cause, bytes) => {
  expect(() => readMinesweeperFile(bytes)).toThrow(cause);
});

test('any truncation or changed byte of a text file or a board gives a result or a clear error', () => {
  const files = [
    ...Object.values(texts).map((text) => bytesOf(text)),
    writeMbf({ width: 4, height: 4, mines: [1, 7] }),
  ];
  const reads = fc.property(fc.oneof(...files.map(spoilt)), (bytes) => {
    try {
      expect(readMinesweeperFile(bytes).width).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
    }
  });
  fc.assert(reads, { numRuns: 2000 });
});
