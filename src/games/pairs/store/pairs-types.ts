import type { Session } from '../../../kit';
import type { Cards } from '../cardsets/card-set';
import type { SetUp } from '../rules/game';
import type { RuleTypes } from '../rules/pairs-rules';
import type { pairsChoices } from './choices';
import type { RunningPairs } from './running-pairs.svelte';

export interface PairsTypes extends RuleTypes {
  /** A game has its own copy of the cards, so changing or deleting their set does not affect it. */
  setUp: SetUp & {
    cards: Cards;
    /** The name of the set, in a game from a link. */
    sharedName?: string;
  };
  choices: typeof pairsChoices;
  own: RunningPairs;
}

export type PairsSession = Session<PairsTypes>;
