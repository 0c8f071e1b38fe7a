import { createSubscriber } from 'svelte/reactivity';
import * as v from 'valibot';
import { t } from '../../../lib/words';
import { RecordStore } from '../../../platform/record-store';
import type { Recording } from '../rules/game';
import { noResults, opponentKinds, withResult, type Results } from '../rules/results';
import { resetAdaptiveLevel } from './adaptive-level';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const storedResults = new RecordStore<Results>({
  kind: 'pairs-results',
  get description() {
    return t('past results of Pairs');
  },
  version: 1,
  schema: v.object({
    opponents: v.array(
      v.object({
        opponent: v.picklist(opponentKinds),
        forgetfulness: v.optional(count),
        won: count,
        drawn: count,
        lost: count,
      }),
    ),
    solo: v.array(
      v.object({
        columns: count,
        rows: count,
        differentCards: count,
        played: count,
        fewestAttempts: count,
      }),
    ),
    people: v.optional(
      v.array(v.object({ name: v.string(), won: count, drawn: count, lost: count })),
    ),
  }),
});
const id = 'tallies';

let latest = noResults;
let changed: (() => void) | undefined;
const follow = createSubscriber((update) => {
  changed = update;
});

function show(results: Results): void {
  latest = results;
  changed?.();
}

storedResults.onChange((elsewhere) => elsewhere && void loadResults());

/** The results as last loaded or changed. Reading them is reactive. */
export function pastResults(): Results {
  follow();
  return latest;
}

export async function loadResults(): Promise<void> {
  show((await storedResults.get(id)) ?? noResults);
}

/** Call it once for each finished game. */
export async function recordResult(game: Recording): Promise<void> {
  show(await storedResults.update(id, (results = noResults) => withResult(results, game)));
}

export async function resetResults(): Promise<void> {
  await Promise.all([storedResults.delete(id), resetAdaptiveLevel()]);
  show(noResults);
}
