import { Draft } from '../../../../wimp';
import type { CardSetSummary } from '../../cardsets/card-set';
import { loadAdaptiveLevel } from '../adaptive-level';
import { listCardSets } from '../library/library';
import type { PairsChoices, PairsDraft } from './choices';
import { followed } from './chosen-set';

/** What the Choices window shows: the draft, and the stored things that it speaks of. */
export class ChoicesForm {
  readonly draft: PairsDraft;
  cardSets: CardSetSummary[] = $state.raw([]);
  adaptiveLevel = $state(0);

  constructor(choices: PairsChoices) {
    this.draft = new Draft(choices);
  }

  async refresh(): Promise<void> {
    [this.cardSets, this.adaptiveLevel] = await Promise.all([listCardSets(), loadAdaptiveLevel()]);
    Object.assign(this.draft.values, followed(this.draft.values, this.cardSets));
  }
}
