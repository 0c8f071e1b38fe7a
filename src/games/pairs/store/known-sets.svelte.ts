import { unlessUnreadable } from '../../../platform/record-store';
import type { CardSet, CardSetSummary } from '../cardsets/card-set';
import { builtInSets, type BuiltInWishes } from './built-in-sets';
import { byName, listCardSets, loadCardSet, onCardSetsChange } from './card-sets';
import type { PairsChoices } from './choices';
import { followChosenSet } from './chosen-set';

/** The card sets as a running Pairs knows them, kept up to date as any tab changes them. */
export class KnownSets {
  private listed: CardSetSummary[] = $state.raw(builtInSets);
  readonly all = $derived(byName(this.listed));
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
    if (sets) await followChosenSet(this.choices, (this.listed = sets));
  }

  /** Gives nothing if the set has gone. Words are in the chosen language, unless another is wished. */
  async load(id: string, wishes?: BuiltInWishes): Promise<CardSet | undefined> {
    const { wordLanguage } = this.choices.current;
    const set = await loadCardSet(id, { cached: this.lastLoaded, wordLanguage, ...wishes });
    this.lastLoaded = set ?? this.lastLoaded;
    return set;
  }
}
