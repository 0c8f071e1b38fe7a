import * as v from 'valibot';
import type { GameFormat } from '../../../kit';
import { cardsSchema } from '../cardsets/card-set';
import { mostPlayers } from '../rules/players';
import type { PairsTypes } from './pairs-types';

export const ownSlot = 'current';
/** A game from a link is kept apart, so that the player's own is still there afterwards. */
export const linkSlot = 'link';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const tacticsSchema = v.union([
  v.object({ type: v.picklist(['forgetful', 'adaptive']), forgetfulness: count }),
  v.object({ type: v.literal('cunning') }),
]);

const setFace = v.object({ pair: count, side: v.optional(v.picklist([0, 1])) });

export const gameFormat = {
  setUp: v.object({
    columns: count,
    rows: count,
    layout: v.array(v.object({ ...setFace.entries, countsAs: v.optional(setFace) })),
    players: v.pipe(
      v.array(
        v.object({
          name: v.string(),
          editable: v.optional(v.boolean()),
          face: v.optional(v.string()),
          tactics: v.optional(tacticsSchema),
        }),
      ),
      v.minLength(1),
      v.maxLength(mostPlayers),
    ),
    cardSet: v.object({ id: v.string(), revision: v.string() }),
    showFor: count,
    useSounds: v.boolean(),
    cards: cardsSchema,
    sharedName: v.optional(v.string()),
    isUncleaned: v.optional(v.boolean()),
  }),
  move: v.variant('type', [
    v.object({ type: v.literal('turn'), card: count, time: v.number() }),
    v.object({ type: v.literal('take'), time: v.number() }),
    v.object({ type: v.literal('turnBack'), forgotten: v.array(count), time: v.number() }),
  ]),
  isSound: ({ setUp: { layout, columns, rows, cards } }) =>
    layout.length === columns * rows && layout.every(({ pair }) => pair < cards.pairs.length),
} satisfies GameFormat<PairsTypes>;
