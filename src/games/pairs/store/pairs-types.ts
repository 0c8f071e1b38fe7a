import type { Session } from '../../../kit';
import type { Cards } from '../cardsets/card-set';
import type { SetUp } from '../rules/game';
import type { RuleTypes } from '../rules/pairs-rules';
import type { Seat } from '../rules/players';
import type { pairsChoices } from './choices';
import type { LessonParameters } from './lessons';
import type { RunningPairs } from './running-pairs.svelte';

export interface PairsTypes extends RuleTypes {
  /** A game has its own copy of the cards, so changing or deleting their set does not affect it. */
  setUp: SetUp & {
    cards: Cards;
    /** The name of the set, in a game from a link. */
    sharedName?: string;
    /** Its pictures and sounds may still say where and by whom they were made. */
    isUncleaned?: boolean;
  };
  choices: typeof pairsChoices;
  own: RunningPairs;
  windows: {
    'card-sets': object;
    /** It resumes the draft if that is stored, and otherwise opens the set, or a new one. */
    editor: { draftId?: string; setId?: string; isList?: boolean };
    learn: LessonParameters;
    maker: object;
    person: { seat: Seat };
    print: { setId: string };
    share: { setId: string };
    statistics: object;
  };
}

export type PairsSession = Session<PairsTypes>;
