import * as v from 'valibot';
import { t } from '../../../lib/words';
import { RecordStore, unlessUnreadable } from '../../../platform/record-store';
import type { State } from '../rules/game';
import { adapt, startingLevel, type AdaptiveLevel } from '../rules/opponents/adaptive';

export const adaptiveLevels = new RecordStore<AdaptiveLevel>({
  kind: 'pairs-adaptive-level',
  get description() {
    return t("Adaptive's level");
  },
  version: 1,
  schema: v.object({
    forgetfulness: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
    experience: v.pipe(v.number(), v.finite(), v.minValue(0)),
  }),
});
const id = 'current';

/** The forgetfulness for the next game against Adaptive, in whole per cent. */
export async function loadAdaptiveLevel(): Promise<number> {
  return Math.round(
    ((await unlessUnreadable(adaptiveLevels.get(id))) ?? startingLevel).forgetfulness,
  );
}

/** Call once for each finished game. Only those against Adaptive count. */
export async function adaptAfter({ setUp, scores }: State): Promise<void> {
  const tactics = setUp.players.at(1)?.tactics;
  if (tactics?.type !== 'adaptive') return;
  const [personPairs, computerPairs] = scores;
  const result = { forgetfulness: tactics.forgetfulness, personPairs, computerPairs };
  await adaptiveLevels.update(id, (level = startingLevel) => adapt(level, result));
}

export async function resetAdaptiveLevel(): Promise<void> {
  await adaptiveLevels.delete(id);
}
