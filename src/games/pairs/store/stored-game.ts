import * as v from 'valibot';
import type { GameDefinition, Recording } from '../../../kit';
import { cardsSchema } from '../cardsets/card-set';
import { mostPlayers } from '../rules/players';
import type { PairsTypes } from './pairs-types';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const tactics = v.union([
  v.object({ type: v.picklist(['forgetful', 'adaptive']), forgetfulness: count }),
  v.object({ type: v.literal('cunning') }),
]);

const setFace = v.object({ pair: count, side: v.optional(v.picklist([0, 1])) });

const setup = v.object({
  columns: count,
  rows: count,
  layout: v.array(v.object({ ...setFace.entries, countsAs: v.optional(setFace) })),
  players: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        editable: v.optional(v.boolean()),
        face: v.optional(v.string()),
        tactics: v.optional(tactics),
      }),
    ),
    v.minLength(1),
    v.maxLength(mostPlayers),
  ),
  cardSet: v.object({ id: v.string(), revision: v.string() }),
  showFor: count,
  useSounds: v.boolean(),
  sharedName: v.optional(v.string()),
});

const move = v.variant('type', [
  v.object({ type: v.literal('turn'), card: count, at: v.number() }),
  v.object({ type: v.literal('take'), at: v.number() }),
  v.object({ type: v.literal('turnBack'), forgotten: v.array(count), at: v.number() }),
]);

/** In storage the cards stand beside the set-up, and a move's time is called `at`. */
export const storedGame: GameDefinition<PairsTypes>['stored'] = {
  kind: 'pairs-game',
  version: 1,
  head: v.pipe(
    v.object({ setup, cards: cardsSchema }),
    v.transform(({ setup, cards }) => ({ ...setup, cards })),
  ),
  entry: v.pipe(
    move,
    v.transform(({ at, ...move }) => ({ ...move, time: at })),
  ),
  encode: {
    head: ({ cards, ...setup }) => ({ setup, cards }),
    entry: ({ time, ...move }) => ({ ...move, at: time }),
  },
};

export function isSound({
  setUp: { layout, columns, rows, cards },
}: Recording<PairsTypes>): boolean {
  return layout.length === columns * rows && layout.every(({ pair }) => pair < cards.pairs.length);
}
