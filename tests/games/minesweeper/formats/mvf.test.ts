import { describe, expect, test } from 'vitest';
import { readMinesweeperFile } from '../../../../src/games/minesweeper/formats';
import { noRealFiles, realBytes } from '../../../support/real-files';

const read = (...parts) =>
  readMinesweeperFile(new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part)))));

test.each([
  ['0.96', 'Ann', ['Ann'.padEnd(100), Array(22).fill(0)]],
  ['0.76', 'Ann', ['Ann'.padEnd(100), '0123456789']],
  ['0.75', '', ['0123456789']],
])('version %s is read, though its last release is missing', (_, player, tail) => {
  const board = [8, 8, 0, 1, 1, 0, 0, 0];
  const record = (seconds, buttons, pixel) => [seconds, 0, buttons, 0, pixel, 0, pixel, 0];
  const records = [record(0, 1, 100), record(0, 0, 100), record(2, 1, 5)];
  expect(read(board, ...records, [0, 2, 0], ...tail)).toMatchObject({
    mines: [1],
    player,
    outcome: 'won',
    seconds: 2,
  });
});

describe.skipIf(noRealFiles)('a real file', () => {
  test('is read under the headers of both altered programs', () => {
    const bytes = realBytes('mvf', 'v097.mvf');
    expect(read(Array(7).fill(0), bytes.subarray(74))).toEqual(read(bytes));
    expect(read(bytes).recording.setUp.practice).toBe(false);
    expect(read(bytes.with(27, 0x38)).recording.setUp.practice).toBe(true);
    expect(() => read(bytes.with(27, 0x39))).toThrow('a version of Minesweeper Clone');
  });

  test.each(['early', 'v097', 'v2006', 'v2007'])('%s is refused when cut short', (name) => {
    const bytes = realBytes('mvf', `${name}.mvf`);
    for (let lost = 200; lost < 216; lost++)
      expect(() => read(bytes.subarray(0, -lost))).toThrow('cut short');
  });
});
