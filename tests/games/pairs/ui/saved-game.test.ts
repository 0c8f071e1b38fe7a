import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { packOf } from '../../../../src/games/pairs/cardsets/looks';
import { positionOf } from '../../../../src/games/pairs/rules/game';
import { loadSavedGame, saveGame } from '../../../../src/games/pairs/ui/saved-game';
import { person, setupOf, twoFacedPack } from '../rules/sample-games';

const text = (words) => ({ name: words, text: words });
const sums = {
  cardSize: { width: 96, height: 96 },
  pairs: ['2 + 3', '1 + 4'].map((sum) => ({ first: text(sum), second: text('5') })),
};

/** Stores a game in which "2 + 3" and the other sum's "5" were turned, and reads its score back. */
async function storedScore(pack, outcome) {
  const moves = [{ type: 'turn', card: 0 }, { type: 'turn', card: 3 }, outcome];
  const setup = setupOf(pack.flat(), [person]);
  await saveGame({ setup, moves: moves.map((move, at) => ({ ...move, at })) }, sums);
  return positionOf((await loadSavedGame()).game).scores[0];
}

test('a stored game keeps a match between cards of different pairs', async () => {
  expect(await storedScore(packOf(sums), { type: 'take' })).toBe(1);
});

test('a game that was dealt with no regard to looks replays with its miss', async () => {
  expect(await storedScore(twoFacedPack(2), { type: 'turnBack', forgotten: [] })).toBe(0);
});
