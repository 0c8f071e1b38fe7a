import { expect, test } from 'vitest';
import { readMinesweeperFile } from '../../../../src/games/minesweeper/formats';
import {
  rawvfWarnings,
  writeRawvf,
} from '../../../../src/games/minesweeper/formats/replays/write-rawvf';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { classicRules, gameOn } from '../rules/drawn-field';

function played(rules, ...steps) {
  const { setUp, moves } = gameOn(['.*.'], rules);
  const log = [...moves, { type: 'open', square: 0 }, ...steps];
  return stateOf({ setUp, log: log.map((step, time) => ({ ...step, time })) });
}

const modeOf = (play) => /^Mode: (.*)$/m.exec(writeRawvf(play, ''))[1];
const mark = { type: 'mark', square: 1 };
const marksOn = { type: 'choose', rules: { ...classicRules, questionMarks: true } };

test.each([
  ['Classic', {}],
  ['No guess', { noGuessing: true, openingStart: true }],
  ['Opening start', { openingStart: true }],
])('a game is labelled %s by its rules', (mode, rules) => {
  expect(modeOf(played(rules))).toBe(mode);
  expect(rawvfWarnings(played(rules))).toEqual([]);
});

test('each mode of an .evf has a label of its own', () => {
  const labels = Array.from({ length: 11 }, (_, mode) => {
    const header = [3, 0, 0, 1, 3, 0, 1, 16, 0, mode, 0, 2, 0, 0, 0, ...Array(8).fill(0)];
    const click = [2, 3].flatMap((code) => [code, 0, 0, 0, 0, 1, 0, 1]);
    const evf = Uint8Array.from([...header, 0b0100_0000, ...click, 255]);
    return modeOf(stateOf(readMinesweeperFile(evf).recording));
  });
  expect(labels.slice(0, 6)).toEqual([
    'Classic',
    'UPK',
    'Cheat',
    'Density',
    'Windows 7',
    'No guess',
  ]);
  expect(new Set(labels).size).toBe(11);
});

test('a helped game comes with a warning', () => {
  expect(rawvfWarnings(played({}, { type: 'help' }))).toEqual([expect.stringContaining('Cheat')]);
});

test('question marks are switched only if flags were removed under both settings', () => {
  const once = played({}, mark, marksOn, mark);
  expect(writeRawvf(once, '')).toContain('Marks: On');
  expect(writeRawvf(once, '')).not.toContain(' mt ');
  expect(rawvfWarnings(once)).toEqual([]);

  const both = played({}, mark, mark, marksOn, mark, mark);
  expect(writeRawvf(both, '')).toMatch(/Marks: Off.* mt /s);
  expect(rawvfWarnings(both)).toEqual([expect.stringContaining('Question marks')]);
});
