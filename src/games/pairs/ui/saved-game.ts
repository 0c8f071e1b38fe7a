import * as v from 'valibot';
import { Journal } from '../../../platform/journal';
import { cardFace, cardsSchema, type Cards } from '../cardsets/card-set';
import { positionOf, type Game, type Setup, type TimedMove } from '../rules/game';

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
        tactics: v.optional(tactics),
      }),
    ),
    v.minLength(1),
    v.maxLength(2),
  ),
  cardSet: v.object({ id: v.string(), revision: v.string() }),
  showFor: count,
  useSounds: v.boolean(),
});

const move = v.variant('type', [
  v.object({ type: v.literal('turn'), card: count, at: v.number() }),
  v.object({ type: v.literal('take'), at: v.number() }),
  v.object({ type: v.literal('turnBack'), forgotten: v.array(count), at: v.number() }),
]);

interface Deal {
  setup: Setup;
  /** Its own copy, so the game outlives any change to the set, or to a built-in one in a later release. */
  cards: Cards;
}

const journal = new Journal<Deal, TimedMove>(
  {
    kind: 'pairs-game',
    description: 'games of Pairs',
    version: 1,
    head: v.object({ setup, cards: cardsSchema }),
    entry: move,
  },
  'current',
);

export const savedGameBackupPart = journal.backupPart(
  (_, moves) => moves.length > 0,
  'a game of Pairs',
);

let deal: Deal | undefined;

export function saveGame({ setup, moves }: Game, { cardSize, back, pairs }: Cards): Promise<void> {
  if (deal?.setup !== setup) deal = { setup, cards: { cardSize, back, pairs } };
  return journal.keep(deal, moves);
}

export function forgetSavedGame(): Promise<void> {
  deal = undefined;
  return journal.clear();
}

export function loadSavedGame(): Promise<{ game: Game; cards: Cards } | undefined> {
  return journal.read(({ setup, cards }, moves) => {
    const game = { setup, moves };
    if (setup.layout.length !== setup.columns * setup.rows)
      throw new RangeError('Cards are missing.');
    for (const face of setup.layout) cardFace(cards, face);
    positionOf(game);
    return { game, cards };
  });
}
