import { unlessUnreadable } from '../../../platform/record-store';
import type { CardSet, CardSetSummary } from '../cardsets/card-set';
import { builtInSets } from './built-in-sets';
import { listCardSets, loadCardSet, onCardSetsChange } from './card-sets';
import type { PairsChoices } from './choices';
import { followChosenSet } from './chosen-set';

/** The card sets as a running Pairs knows them, kept up to date as any tab changes them. */
export class KnownSets {
  all: CardSetSummary[] = $state.raw(builtInSets);
  /** The id of the missing set that the player has been told about. */
  reportedMissing?: string;
  private lastLoaded?: CardSet;

  constructor(private readonly choices: PairsChoices) {}

  async follow(signal: AbortSignal): Promise<void> {
    onCardSetsChange(() => void this.refresh(), signal);
    await this.refresh();
  }

  async refresh(): Promise<void> {
    const sets = await unlessUnreadable(listCardSets());
    if (sets) await followChosenSet(this.choices, (this.all = sets));
  }

  /** Gives nothing if the set has gone. `silent` spares fetching a built-in set's sounds. */
  async load(id: string, silent = false): Promise<CardSet | undefined> {
    const set = await loadCardSet(id, { cached: this.lastLoaded, silent });
    this.lastLoaded = set ?? this.lastLoaded;
    return set;
  }
}
