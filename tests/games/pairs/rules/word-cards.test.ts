import { expect, test } from 'vitest';
import { backsOf } from '../../../../src/games/pairs/rules/backs';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { play, startingState } from '../../../../src/games/pairs/rules/game';
import { automaticMove } from '../../../../src/games/pairs/rules/next-move';
import { packFromLooks } from '../../../../src/games/pairs/rules/pack';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { readingTime } from '../../../../src/games/pairs/rules/reading-time';
import { shuffled } from '../../../../src/lib/chance';
import { computer, dealtInOrder, person, seeded, setUpOf, twoFacedPack } from './sample-games';

const layoutOf = (...pairs) => dealtInOrder(packFromLooks(pairs)).flat();

function timeUp(first, second) {
  const cards = { pairs: [{ first, second }] };
  let state = startingState({ ...setUpOf(twoFacedPack(1).flat(), [person]), cards });
  for (const card of [0, 1]) ({ state } = play(state, { type: 'turn', card }));
  return pairsRules.automatic(state, seeded(1)).after;
}

test('pictures and short texts stay up for the chosen time, and longer texts for more', () => {
  expect(timeUp({ picture: {} }, { picture: {} })).toBe(1000);
  expect(timeUp({ text: '2+2' }, { text: '4' })).toBe(1000);
  expect(timeUp({ text: 'der Schmetterling' }, { text: 'butterfly' })).toBe(2450);
  expect(timeUp({ text: 'a'.repeat(80) }, { text: 'b'.repeat(80) })).toBe(8000);
});

test('a Chinese character takes longer than a letter, and a vowel point takes no time', () => {
  expect(readingTime(['蝴蝶'])).toBeGreaterThan(readingTime(['ab']));
  expect(readingTime(['שָׁלוֹם'])).toBe(readingTime(['שלום']));
});

test('a word that is on both sides has the back of its own side, dealt or printed', () => {
  const pack = packFromLooks([
    ['fast', 'almost'],
    ['schnell', 'fast'],
    ['Taxi', 'Taxi'],
  ]);
  expect(backsOf(pack.flat(), {})).toEqual([0, 1, 0, 1, 0, 1]);
  for (let seed = 0; seed < 10; seed++) {
    const layout = deal({ columns: 2, rows: 2 }, pack, 2, seeded(seed));
    expect(backsOf(layout, {})).toEqual(layout.map(({ side }) => side));
  }
});

test('the backs are alike if some cards have no sides, or the set has its own', () => {
  expect(backsOf(layoutOf(['Hund', 'dog'], ['Katze']), {})).toBeUndefined();
  expect(
    backsOf(layoutOf(['Hund', 'dog'], ['Taxi', 'Taxi'], ['Taxi', 'Taxi']), {}),
  ).toBeUndefined();
  expect(backsOf(layoutOf(['Hund', 'dog']), { back: {} })).toBeUndefined();
});

test.each([computer(100), computer(30), { name: 'Fox', tactics: { type: 'cunning' } }])(
  'the computer finishes a game and never turns two of one back: %j',
  (player) => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed);
      const layout = shuffled(twoFacedPack(6).flat(), random);
      let state = startingState({ ...setUpOf(layout, [player, player]), cards: { pairs: [] } });
      for (let moves = 0; moves < 2000 && state.turn.phase !== 'over'; moves++) {
        ({ state } = play(state, automaticMove(state, random)));
        const { phase, first, second } = state.turn;
        if (phase === 'showing') expect(layout[first].side).not.toBe(layout[second].side);
      }
      expect(state.turn.phase).toBe('over');
    }
  },
);
