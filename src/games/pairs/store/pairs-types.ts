import type { Session } from '../../../kit';
import type { Cards } from '../cardsets/card-set';
import type { SetUp } from '../rules/game';
import type { RuleTypes } from '../rules/pairs-rules';
import type { pairsChoices } from './choices';
import type { KnownSets } from './known-sets.svelte';

export interface PairsTypes extends RuleTypes {
  /** It has its own copy of the cards, so it outlives any change to the set, or a later release's. */
  setUp: SetUp & { cards: Cards };
  choices: typeof pairsChoices;
  own: KnownSets;
}

export type PairsSession = Session<PairsTypes>;
