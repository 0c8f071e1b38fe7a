import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { leaders, play } from '../../../../src/games/pairs/rules/game';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { replay } from '../../../../src/kit/rules';
import { automaticMove, pickMove } from '../../../../src/games/pairs/rules/next-move';
import * as sample from './sample-games';

const { computer, drawn, person, seeded } = sample;
const turn = (card) => ({ type: 'turn', card });
const take = { type: 'take' };
const turnBack = { type: 'turnBack', forgotten: [] };
const after = (setUp, ...moves) => replay(pairsRules, { setUp, moves });

test('a match removes the pair, scores, and earns another turn', () => {
  expect(after(drawn('abab'), turn(0), turn(2), take)).toMatchObject({
    removed: [true, false, true, false],
    scores: [1, 0],
    seat: 0,
    turn: { phase: 'choosing' },
  });
});

test('a miss passes play on, or back to a solo player', () => {
  const miss = [turn(0), turn(1), turnBack];
  expect(after(drawn('abab'), ...miss)).toMatchObject({ seat: 1, scores: [0, 0] });
  expect(after(drawn('abab', [person]), ...miss)).toMatchObject({ seat: 0, scores: [0] });
});

test('a second person is waited for', () => {
  const position = after(drawn('abab', [person, person]), turn(0), turn(1), turnBack);
  expect(automaticMove(position, seeded(1))).toBeUndefined();
  expect(pickMove(position, 3)).toEqual(turn(3));
});

test.each([
  ['the same card twice', [turn(0)], 0],
  ['a third card', [turn(0), turn(1)], 2],
  ['a removed card', [turn(0), turn(2), take], 0],
  ['a card that is not on the board', [], 4],
  ["a card in the computer's turn", [turn(0), turn(1), turnBack], 2],
])('picking %s is no move', (_, moves, card) => {
  expect(pickMove(after(drawn('abab'), ...moves), card)).toBeUndefined();
});

test.each([
  ['taking a miss', [turn(0), turn(1)], take],
  ['turning a match back', [turn(0), turn(2)], turnBack],
  ['taking one card', [turn(0)], take],
  ['turning a third card', [turn(0), turn(1)], turn(2)],
])('%s is against the rules', (_, moves, move) => {
  expect(() => play(after(drawn('abab'), ...moves), move)).toThrow('not allowed');
});

test('most pairs wins, and equal scores draw', () => {
  const first = [turn(0), turn(1), take];
  expect(leaders(after(drawn('aabb'), ...first, turn(2), turn(3), take))).toEqual([0]);
  const drawnGame = after(
    drawn('aabbccdd'),
    ...[...first, turn(2), turn(3), take, turn(4), turn(6), turnBack],
    ...[turn(4), turn(5), take, turn(6), turn(7), take],
  );
  expect(drawnGame.turn.phase).toBe('over');
  expect(leaders(drawnGame)).toEqual([0, 1]);
});

test('every game ends with all pairs accounted for, and its stored moves replay it', () => {
  const side = fc.integer({ min: 4, max: 20 });
  const games = fc.record({
    size: fc.record({ columns: side, rows: side }).filter((s) => (s.columns * s.rows) % 2 === 0),
    pack: fc.constantFrom(sample.plainPack(32), sample.twoFacedPack(32)),
    different: fc.integer({ min: 2, max: 32 }),
    players: fc.array(
      fc.oneof(fc.integer({ min: 0, max: 100 }).map(computer), fc.constant(sample.cunningComputer)),
      {
        minLength: 1,
        maxLength: 2,
      },
    ),
    random: fc.nat().map(seeded),
  });
  fc.assert(
    fc.property(games, ({ size, pack, different, players, random }) => {
      const setUp = sample.setUpOf(deal(size, pack, different, random), players);
      const { position, moves } = sample.playOut(setUp, random);
      expect(position.turn.phase).toBe('over');
      expect(position.scores.reduce((a, b) => a + b)).toBe(setUp.layout.length / 2);
      const stored = JSON.parse(JSON.stringify({ setUp, moves }));
      expect(replay(pairsRules, stored).scores).toEqual(position.scores);
    }),
    { numRuns: 80 },
  );
});
