import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { play, startingState } from '../../../../src/games/pairs/rules/game';
import { cardsFor, kindsFrom } from '../../../../src/games/pairs/rules/kinds';
import { automaticMove } from '../../../../src/games/pairs/rules/next-move';

export function seeded(seed) {
  const random = xoroshiro128plus(seed);
  // The first numbers from neighbouring seeds are alike.
  random.jump();
  return random;
}

export const person = { name: 'Human' };
export const computer = (forgetfulness) => ({
  name: 'Computer',
  tactics: { type: 'forgetful', forgetfulness },
});

export const plainPack = (pairs) =>
  Array.from({ length: pairs }, (_, pair) => [
    { pair, look: pair },
    { pair, look: pair },
  ]);

export const twoFacedPack = (pairs) =>
  plainPack(pairs).map((faces) =>
    faces.map((face, side) => ({ ...face, side, look: `${face.pair}/${side}` })),
  );

/** The cards of each pair that can be dealt with those before it, in order. */
export function dealtInOrder(pack) {
  const kinds = kindsFrom(pack, [...pack.keys()]);
  return cardsFor(
    pack,
    kinds,
    kinds.flat().sort((a, b) => a - b),
  );
}

export const setUpOf = (layout, players) => ({
  columns: layout.length,
  rows: 1,
  layout,
  players,
  cardSet: { id: 'sample', revision: '1' },
  showFor: 1000,
  useSounds: false,
});

/** A row of cards drawn as letters, such as 'abab'. */
export const drawn = (letters, players = [person, computer(0)]) =>
  setUpOf(
    [...letters].map((letter) => ({ pair: letter.charCodeAt(0) - 97 })),
    players,
  );

export function playOut(setUp, random) {
  let position = startingState(setUp);
  const moves = [];
  for (let move; (move = automaticMove(position, random));) {
    position = play(position, move).state;
    moves.push({ ...move, time: moves.length });
  }
  return { position, moves };
}

export const cunningComputer = { name: 'Computer', tactics: { type: 'cunning' } };
