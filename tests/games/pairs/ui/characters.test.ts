import { expect, test } from 'vitest';
import { handOf, portraitOf } from '../../../../src/games/pairs/ui/characters/drawings';
import { faceOf, personFaces } from '../../../../src/games/pairs/ui/characters/faces';

const opponents = ['forgetful', 'adaptive', 'cunning'].map((type) => ({ tactics: { type } }));
const everyone = [...opponents, ...personFaces.map(({ id }) => ({ face: id }))];
const differentDrawings = (drawings) => new Set(drawings.filter(Boolean)).size;

test('everyone has a body of their own and four expressions, and each opponent a hand', () => {
  expect(differentDrawings(everyone.map((player) => portraitOf(player, 0, 'calm').body))).toBe(11);
  for (const player of everyone) {
    const moods = ['calm', 'thinking', 'pleased', 'sorry'];
    expect(differentDrawings(moods.map((mood) => portraitOf(player, 0, mood).expression))).toBe(4);
  }
  expect(differentDrawings(opponents.map(({ tactics }) => handOf(tactics)))).toBe(3);
});

test.each([undefined, '', 'from a later version'])(
  'with the face %j, each seat differs',
  (face) => {
    expect(new Set([0, 1, 2, 3].map((seat) => faceOf({ face }, seat).id)).size).toBe(4);
  },
);
