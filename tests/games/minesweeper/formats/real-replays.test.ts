import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMinesweeperFile } from '../../../../src/games/minesweeper/formats';
import { FormatError } from '../../../../src/games/minesweeper/formats/errors';
import { writeRawvf } from '../../../../src/games/minesweeper/formats/replays/write-rawvf';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { figuresOf } from '../../../../src/games/minesweeper/rules/figures';
import { noRealFiles, realBytes, realJson } from '../../../support/real-files';
import { spoilt } from './spoilt';

const expected = noRealFiles
  ? [{ file: 'any' }]
  : ['replays', 'mvf'].flatMap((folder) =>
      realJson(folder, 'expected.json').map((facts) => ({ folder, ...facts })),
    );

describe.skipIf(noRealFiles).each(expected)('$file', ({ folder, file, bbbv, clicks, ...facts }) => {
  test('gives its layout, 3BV, time, outcome and clicks', () => {
    const replay = readMinesweeperFile(realBytes(folder, file));
    expect(replay).toMatchObject(facts);
    expect(replay.player).not.toMatch(/\ufffd|RealTime|Skin/);
    const play = stateOf(replay.recording);
    expect(figuresOf(play).bbbv).toBe(bbbv);
    expect(play.clicks).toMatchObject(clicks ?? {});
  });

  test('saved as RAWVF, keeps its time, outcome and clicks', () => {
    const play = stateOf(readMinesweeperFile(realBytes(folder, file)).recording);
    const saved = readMinesweeperFile(new TextEncoder().encode(writeRawvf(play, '')));
    expect(saved.outcome).toBe(facts.outcome);
    expect(saved.seconds).toBeCloseTo(facts.seconds, 1);
    expect(figuresOf(stateOf(saved.recording)).clicks).toBe(figuresOf(play).clicks);
  });

  test('cut short or changed, gives a result or a clear error', () => {
    const reads = fc.property(spoilt(realBytes(folder, file)), (bytes) => {
      try {
        expect(readMinesweeperFile(bytes).width).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
      }
    });
    fc.assert(reads, { numRuns: 30 });
  });
});
