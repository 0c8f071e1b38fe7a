import { describe, expect, test } from 'vitest';
import { readMinesweeperFile } from '../../../../src/games/minesweeper/formats';
import { writeRawvf } from '../../../../src/games/minesweeper/formats/replays/write-rawvf';
import { applyMove, stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { withPreset } from '../../../../src/games/minesweeper/rules/dealt';
import { figuresOf } from '../../../../src/games/minesweeper/rules/figures';
import { applyInput } from '../../../../src/games/minesweeper/rules/input';
import { noRealFiles, realBytes } from '../../../support/real-files';
import { drawn, gameOn } from '../rules/drawn-field';

const read = (content) => readMinesweeperFile(new Uint8Array(Buffer.from(content)));

function playedFrom(open, flags, squares) {
  const game = stateOf(withPreset(gameOn(['.*.*.*.']), open, flags));
  for (const x of squares) {
    const time = 1000 + 100 * x;
    applyMove(game, { ...applyInput(game, { type: 'key', key: 'open', x, y: 0, time }), time });
  }
  return game;
}

describe('an .evf of version 4', () => {
  const header = [4, 0, 0, 1, 3, 0, 1, 16, 0, 0, ...Array(24 + 4 + 2).fill(0), 0b0100_0000];
  const click = (dx) => [2, 10, 0, dx, 0, 0, 3, 10, 0, 0, 0, 0];
  const evf = (between) => [
    ...header,
    0,
    1,
    65,
    0,
    ...click(1),
    ...between,
    ...click(32),
    0,
    0,
    1,
    7,
  ];

  test.each([
    ['board events with places of two bytes', [100, 30, 0, 0, 121, 50, 2, 255]],
    ['board events with places of four', [100, 30, 0, 0, 0, 0, 121, 50, 0, 2, 255, 255]],
    ['metrics', [200, 30, 39, 16, 64, 0, 0, 0, 0, 0, 0, 0, 201, 50, 39, 16, 72, 105, 0]],
  ])('passes over %s, but for their time', (_, between) => {
    expect(read(evf(between))).toMatchObject({ outcome: 'won', seconds: 0.1 });
    expect(() => read(evf(between).slice(0, -8))).toThrow('cut short');
  });

  test('still refuses a reserved event', () => {
    expect(() => read(evf([150, 0]))).toThrow('kind of event (150)');
  });
});

describe('a middle click while another button is held', () => {
  test.each([
    ['lc mc mr lr', { left: 1, right: 0, chord: 1 }],
    ['lc mc lr mr', { left: 1, right: 0, chord: 1 }],
    ['mc lc lr mr', { left: 1, right: 0, chord: 1 }],
    ['rc mc mr rr', { left: 0, right: 1, chord: 1 }],
    ['mr', { left: 0, right: 0, chord: 0 }],
  ])('counts in %s', (names, clicks) => {
    const events = names.split(' ').map((name) => `0.00 ${name} (1 1)\n`);
    const { recording } = read(`Width: 3\nHeight: 1\nBoard:\n0*0\n${events.join('')}`);
    expect(stateOf(recording).clicks).toMatchObject(clicks);
  });

  test('adds no click to a game that was stored without one', () => {
    const game = gameOn(['.*.']);
    for (const [type, button] of [
      ['press', 'left'],
      ['press', 'middle'],
      ['release', 'middle'],
      ['release', 'left'],
    ])
      applyMove(game, { type, button, x: 0, y: 0, time: 0 });
    expect(game.clicks).toMatchObject({ left: 1, chord: 0 });
  });

  test.skipIf(noRealFiles)('gives a real game the chords that other programs count', () => {
    expect(stateOf(read(realBytes('replays', 'lost.avf')).recording).clicks.chord).toBe(163);
  });
});

describe('a RAWVF cut at the end of a line', () => {
  function expectRefused(text, cuts) {
    const lines = text.trimEnd().split('\n');
    for (const lost of cuts)
      expect(() => read(`${lines.slice(0, -lost).join('\n')}\n`)).toThrow('cut short');
  }

  test('is refused if we wrote it, finished or not', () => {
    for (const squares of [
      [0, 2, 4, 6],
      [0, 2],
    ])
      expectRefused(writeRawvf(playedFrom([], [], squares), ''), [1, 2, 3, 4, 5, 6]);
  });

  test.each(['Time: 0.00', 'Status: won'])('is refused if it says %s', (line) => {
    const text = `${line}\nWidth: 2\nHeight: 1\nBoard:\n0*\n0.00 lc (1 1)\n0.00 lr (1 1)`;
    expect(read(text).outcome).toBe('won');
    expectRefused(text, [1]);
  });

  test.skipIf(noRealFiles).each([
    ['wide', [1, 2, 3, 20]],
    ['minesweeper-x', [1, 2, 3, 20]],
    ['freesweeper-lost', [2, 3, 20]],
  ])('is refused if it is %s', (name, cuts) => {
    expectRefused(Buffer.from(realBytes('replays', `${name}.rawvf`)).toString('latin1'), cuts);
  });
});

test.each([
  ['Play from here', [0, 2], [1], [4, 6]],
  ['Play from here, lost', [0, 2], [1], [4, 5]],
  ['a shared board', [0], [], [2, 4, 6]],
])('a replay saved after %s reopens with its own figures', (_, open, flags, squares) => {
  const game = playedFrom(open, flags, squares);
  const reopened = stateOf(read(writeRawvf(game, '')).recording);
  expect(figuresOf(reopened)).toEqual(figuresOf(game));
  expect(drawn(reopened)).toEqual(drawn(game));
  expect(figuresOf(stateOf(read(writeRawvf(reopened, '')).recording))).toEqual(figuresOf(game));
});

test('a start that its clicks do not bear out is refused', () => {
  const text = writeRawvf(playedFrom([0], [], [2]), '').replace('GivenClicks: 1', 'GivenClicks: 9');
  expect(() => read(text)).toThrow('The position that it starts from');
});
