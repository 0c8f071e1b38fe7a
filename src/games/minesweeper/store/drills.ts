import * as v from 'valibot';
import { t } from '../../../lib/words';
import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { RecordStore } from '../../../platform/record-store';
import { emptyDeck, joinDecks, setSize, type Deck } from '../solver/drills/deck';
import { causes, longestSide } from '../solver/drills/drill';
import { patternIds } from '../solver/patterns/patterns';

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const pattern = v.picklist(patternIds);

const drill = v.object({
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[.*Fo-]+$/), v.maxLength(longestSide))),
    v.nonEmpty(),
    v.maxLength(longestSide),
    v.check((rows) => rows.every((row) => row.length === rows[0].length)),
  ),
  isCounted: v.optional(v.boolean()),
  pattern: v.optional(pattern),
  cause: v.picklist(causes),
});

const outcome = v.union([
  v.literal('missed'),
  v.object({ wait: v.number(), milliseconds: v.number() }),
]);

export const deckId = 'deck';

/** One record, so that it is bounded in the same transaction that adds to it. */
export const decks = new RecordStore<Deck>({
  kind: 'minesweeper-drills',
  get description() {
    return t('practice puzzles');
  },
  version: 1,
  schema: v.object({
    cards: v.array(
      v.object({ drill, tried: v.optional(v.object({ day: whole, times: count, streak: count })) }),
    ),
    waits: v.record(pattern, v.array(count)),
    set: v.optional(
      v.object({
        day: whole,
        drills: v.pipe(v.array(drill), v.maxLength(setSize)),
        outcomes: v.array(outcome),
      }),
    ),
  }),
});

export function changeDeck(change: (deck: Deck) => Deck): Promise<Deck> {
  return decks.update(deckId, (deck = emptyDeck) => change(deck));
}

export const drillsBackupPart: BackupPart = recordsBackupPart({ store: decks }, joinDecks, () =>
  t('Add to your practice puzzles.'),
);
