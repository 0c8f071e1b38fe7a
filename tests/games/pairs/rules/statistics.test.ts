import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../../../src/games/pairs/rules/deal';
import {
  attemptsPerPair,
  statisticsOf,
  worstCase,
} from '../../../../src/games/pairs/rules/statistics';
import { computer, person, plainPack, playOut, seeded, setUpOf } from './sample-games';
import { scripted } from './scripted-game';

test('each player has a score, an average and a worst case', () => {
  const { players, attempts } = statisticsOf(scripted('abcabc', '01 12 03 14 25'));
  expect(attempts).toBe(5);
  expect(players).toEqual([
    { foundAt: [3, 4, 5], attemptsByPair: [2, 1, 1], missedMatches: 0 },
    { foundAt: [], attemptsByPair: [], missedMatches: 0 },
  ]);
  expect(players.map(attemptsPerPair)).toEqual([4 / 3, undefined]);
  expect(players.map(worstCase)).toEqual([2, undefined]);
});

test('misses since the last pair count for neither figure until a pair ends them', () => {
  const figures = (attempts) => {
    const [player] = statisticsOf(scripted('abcabc', attempts, [person])).players;
    return [attemptsPerPair(player), worstCase(player)];
  };
  expect(figures('03 12 12')).toEqual([1, 1]);
  expect(figures('03 12 12 14')).toEqual([2, 3]);
});

test('at no point of a game is an average above the worst case', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 2 }), (seed, seats) => {
      const random = seeded(seed);
      const layout = deal({ columns: 4, rows: 4 }, plainPack(8), 8, random);
      const setUp = setUpOf(layout, Array(seats).fill(computer(75)));
      const { moves } = playOut(setUp, random);
      const scorers = moves
        .flatMap((_, last) => statisticsOf({ setUp, moves: moves.slice(0, last + 1) }).players)
        .filter(({ foundAt }) => foundAt.length > 0);
      expect(scorers).not.toEqual([]);
      expect(scorers.filter((player) => !(attemptsPerPair(player) <= worstCase(player)))).toEqual(
        [],
      );
    }),
  );
});

test('the number of turns rises each time the last player misses', () => {
  const turns = (attempts, players?) => statisticsOf(scripted('abcabc', attempts, players)).turns;
  expect(['01', '01 03', '01 03 12', '01 03 12 12'].map((game) => turns(game))).toEqual([
    0, 0, 1, 1,
  ]);
  expect(turns('01 01 03', [person])).toBe(2);
});

test.each([
  ['the match for the first card was shown, to either player', 'abcabc', '01 32', [0, 1]],
  ['only the second card had a match shown', 'abcabc', '01 23', [0, 0]],
  ['the first card itself was all that was shown', 'abcabc', '01 02', [0, 0]],
  ['the copy that was shown has been taken', 'aaaabb', '04 01 24', [0, 0]],
])('missed matches, when %s', (_, letters, attempts, missed) => {
  const { players } = statisticsOf(scripted(letters, attempts));
  expect(players.map(({ missedMatches }) => missedMatches)).toEqual(missed);
});

test('scores agree with the board, and a perfect memory misses no match', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 8 }), (seed, different) => {
      const random = seeded(seed);
      const layout = deal({ columns: 4, rows: 4 }, plainPack(8), different, random);
      const setUp = setUpOf(layout, [computer(0), computer(75)]);
      const { position, moves } = playOut(setUp, random);
      const { players, attempts } = statisticsOf({ setUp, moves });
      expect(players.map(({ foundAt }) => foundAt.length)).toEqual(position.scores);
      expect(attempts).toBe(moves.length / 3);
      expect(players[0].missedMatches).toBe(0);
    }),
  );
});
