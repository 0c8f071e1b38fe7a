import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, test } from 'vitest';
import { readMinesweeperFile } from '../../../../src/games/minesweeper/formats';
import { applyMove, stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { placeMines, safeStart } from '../../../../src/games/minesweeper/rules/layout';
import { sceneRecording } from '../../../../src/games/minesweeper/rules/scene';
import * as decks from '../../../../src/games/minesweeper/solver/drills/deck';
import {
  answerOf,
  drillId,
  gridOf,
  reasonFor,
  squaresOf,
  turningsOf,
} from '../../../../src/games/minesweeper/solver/drills/drill';
import { drillsFrom } from '../../../../src/games/minesweeper/solver/drills/from-game';
import { generateDrill } from '../../../../src/games/minesweeper/solver/drills/generate';
import { patternIds } from '../../../../src/games/minesweeper/rules/drill-kinds';
import { anyOf } from '../../../../src/lib/chance';
import { noRealFiles, realBytes } from '../../../support/real-files';
import { around } from '../rules/knowing-player';

/** Checks the answer against every layout that fits what is shown, found without the solver. */
function expectFair(drill) {
  const mines = squaresOf(drill, 'mine');
  const covered = squaresOf(drill, 'covered', 'mine');
  const clues = squaresOf(drill, 'number').map((at) =>
    around(gridOf(drill), at).filter((near) => covered.includes(near)),
  );
  if (drill.isCounted) clues.push(covered);
  const seen = [...new Set(clues.flat())];
  const among = (clue, some) => clue.filter((at) => some.includes(at)).length;
  const fits = (layout, empty) =>
    clues.every(
      (clue) =>
        among(clue, layout) <= among(clue, mines) &&
        among(clue, empty) <= clue.length - among(clue, mines),
    );
  const canFinish = (layout, empty) => {
    if (!fits(layout, empty)) return false;
    const at = seen.find((square) => !layout.includes(square) && !empty.includes(square));
    return (
      at === undefined || canFinish([...layout, at], empty) || canFinish(layout, [...empty, at])
    );
  };
  const safe = covered.filter((at) => !canFinish([at], []));
  const answer = answerOf(drill);
  expect(answer).toEqual(
    safe.length > 0
      ? { are: 'safe', squares: safe }
      : { are: 'mines', squares: covered.filter((at) => !canFinish([], [at])) },
  );
  expect(answer.squares).not.toEqual([]);
  for (const square of answer.squares) {
    const reason = reasonFor(drill, { ...answer, squares: [square] });
    expect(reason).toMatchObject({ are: answer.are, squares: expect.arrayContaining([square]) });
  }
}

/** In the rows, `o` is open and `*` a mine. Each move is a square to open and its time, or a whole move. */
function gameOf(rows, ...moves) {
  const all = [...rows.join('')];
  const where = (letter) => [...all.keys()].filter((at) => all[at] === letter);
  const { setUp, log } = sceneRecording({
    ...gridOf({ rows }),
    mines: where('*'),
    open: where('o'),
    flags: [],
  });
  const made = moves.map((move) =>
    Array.isArray(move) ? { type: 'open', square: move[0], time: move[1] } : move,
  );
  return { setUp, log: [...log, ...made] };
}

describe('drills from a game', () => {
  const wall = ['ooooo', '.*.*.', '*...*'];

  test('a blunder gives the numbers that showed the mine', () => {
    const [drill, ...others] = drillsFrom(gameOf(wall, [6, 0]));
    expect(others).toEqual([]);
    expect(drill.cause).toBe('blunder');
    expect(drill.rows).toHaveLength(2);
    expect(answerOf(drill).are).toBe('safe');
  });

  test('a needless guess gives a drill even if it was lucky, and a forced one none', () => {
    expect(drillsFrom(gameOf(wall, [12, 0]))).toMatchObject([{ cause: 'guess' }]);
    expect(drillsFrom(gameOf(['oo', '*.'], [2, 0]))).toEqual([]);
  });

  test('a position that needs the mine count shows it', () => {
    const [counted] = drillsFrom(gameOf(['o*.', '...'], [1, 0]));
    expect(counted.isCounted).toBe(true);
    expect(answerOf(counted)).toEqual({ are: 'safe', squares: [2, 5] });
  });

  test('a long wait before a pattern gives a drill, unless the game was paused', () => {
    const rows = ['ooooo', '.*.*.', '*****', '.*.*.', 'ooooo'];
    const quick = [5, 7, 9].map((square) => [square, square * 50]);
    expect(drillsFrom(gameOf(rows, ...quick, [17, 5000]))).toMatchObject([{ cause: 'pause' }]);
    expect(drillsFrom(gameOf(rows, ...quick, [17, 600]))).toEqual([]);
    const pause = { type: 'pause', time: 500 };
    expect(drillsFrom(gameOf(rows, ...quick, pause, [17, 5000]))).toEqual([]);
  });

  test('any game gives only fair drills', () => {
    const size = { width: 9, height: 8, mineCount: 14 };
    let count = 0;
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const random = xoroshiro128plus(seed);
        const mines = placeMines(size, safeStart(size, 30, true), random);
        const { setUp, log } = sceneRecording({ ...size, mines, open: [30], flags: [] });
        const state = stateOf({ setUp, log });
        for (let turn = 1; state.field.safeLeft > 0 && state.progress.phase !== 'lost'; turn++) {
          const { covers } = state.field;
          const edge = [...covers.keys()].filter(
            (at) => covers[at] === 'covered' && around(size, at).some((n) => covers[n] === 'open'),
          );
          if (edge.length === 0) break;
          const square = anyOf(edge, random);
          const type = mines.includes(square) && turn % 5 > 0 ? 'mark' : 'open';
          applyMove(state, { type, square, time: turn * 100 + 5000 * Math.floor(turn / 6) });
        }
        for (const drill of drillsFrom({ setUp, log: state.log })) {
          expectFair(drill);
          count++;
        }
      }),
      { numRuns: 25 },
    );
    expect(count).toBeGreaterThan(20);
  });

  test.skipIf(noRealFiles)('real replays give fair drills', () => {
    const drills = ['lost.avf', 'freesweeper-lost.rawvf', 'v1.rmv', 'v3.evf'].flatMap((name) =>
      drillsFrom(readMinesweeperFile(realBytes('replays', name)).recording),
    );
    expect(drills.length).toBeGreaterThan(3);
    drills.forEach(expectFair);
  });
});

test.each(patternIds)('a made %s is fair however it is turned', (pattern) => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const drill = generateDrill(pattern, xoroshiro128plus(seed));
      expect(drill.pattern).toBe(pattern);
      expect(reasonFor(drill, answerOf(drill)).by).not.toBe('single');
      for (const turned of turningsOf(drill)) {
        expectFair(turned);
        expect(drillId(turned)).toBe(drillId(drill));
      }
    }),
    { numRuns: 4 },
  );
});

describe('the deck', () => {
  const { dueDrills, withTry, patternsToDrill } = decks;
  const emptyDeck = { cards: [], waits: {} };
  const withDrills = (deck, drills) => decks.withDrills(deck, drills, { from: 'game', today: 100 });
  const numbered = (n, more = {}) => ({
    rows: ['Fo', ...[0, 2, 4, 6, 8].map((bit) => ['..', '.*', '*.', '**'][(n >> bit) & 3])],
    cause: 'blunder',
    ...more,
  });
  const [one, two] = [numbered(1), numbered(2)];
  const dueOn = (deck, from) => {
    let day = from;
    while (dueDrills(deck, day).length === 0) day++;
    return day;
  };

  test('a miss returns tomorrow, and a success later each time', () => {
    let deck = withDrills(emptyDeck, [one]);
    let day = 100;
    const gaps = [undefined, 900, 900, 900, undefined].map((wait) => {
      deck = withTry(deck, one, day, wait);
      return -day + (day = dueOn(deck, day));
    });
    expect(gaps).toEqual([1, 3, 7, 15, 1]);
  });

  test('solving it again in another tab does not move it', () => {
    const deck = withTry(emptyDeck, one, 100, 900);
    expect(withTry(deck, one, 100, 900)).toEqual(deck);
  });

  test('a blunder that is made again is due again, and a pause that is made again is not', () => {
    const deck = withTry(emptyDeck, one, 100, 900);
    const again = (cause) => withDrills(deck, [{ ...turningsOf(one)[5], cause }]);
    expect(again('blunder').cards).toHaveLength(1);
    expect([dueOn(again('blunder'), 100), dueOn(again('pause'), 100)]).toEqual([100, 103]);
  });

  test('a try by a clock that was years ahead does not hide a drill', () => {
    expect(dueDrills(withTry(emptyDeck, one, 5000, 900), 100)).toEqual([one]);
  });

  test('a made drill is kept only if it is missed, and comes after your own', () => {
    const made = numbered(3, { cause: 'pattern' });
    expect(withTry(emptyDeck, made, 100, 900).cards).toEqual([]);
    const deck = withTry(withDrills(withTry(emptyDeck, two, 100), [one]), made, 100);
    expect(dueDrills(deck, 101)).toEqual([two, one, made]);
  });

  test('it is bounded, and new drills never push out a miss', () => {
    const many = Array.from({ length: 150 }, (_, n) => numbered(n + 2));
    const deck = withDrills(withTry(emptyDeck, one, 100), many);
    expect(deck.cards).toHaveLength(decks.mostUntried + 1);
    const solved = many.reduce((some, drill) => withTry(some, drill, 100, 900), deck);
    expect(solved.cards).toHaveLength(decks.mostTried);
    expect(dueDrills(solved, 101)).toEqual([one]);
  });

  test('most made drills are of the slowest pattern', () => {
    const deck = patternIds.reduce(
      (some, pattern) =>
        withTry(some, numbered(1, { pattern }), 100, pattern === '1-2-1' ? 6000 : 800),
      emptyDeck,
    );
    const patterns = patternsToDrill(deck, 10);
    expect(patterns.filter((id) => id === '1-2-1')).toHaveLength(4);
    expect(new Set(patterns).size).toBe(4);
  });
});
