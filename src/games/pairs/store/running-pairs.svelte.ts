import type { PairsChoices } from './choices';
import { KnownSets } from './known-sets.svelte';

interface Opener {
  choices: PairsChoices;
  open(): Promise<void>;
}

/** What Pairs keeps until Quit: the sets that it knows, and which page its window shows. */
export class RunningPairs extends KnownSets {
  isOnNewGamePage = $state(false);

  constructor(private readonly session: Opener) {
    super(session.choices);
  }

  /** Opens the window too, if it is closed. */
  async showNewGamePage(): Promise<void> {
    const opening = this.session.open();
    this.isOnNewGamePage = true;
    await opening;
  }
}
