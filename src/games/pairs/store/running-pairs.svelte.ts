import type { PairsChoices } from './choices';
import { KnownSets } from './known-sets.svelte';

interface Opener {
  choices: PairsChoices;
  reopen(id: string): Promise<void>;
}

/** What Pairs keeps until Quit: the sets that it knows, and which page its window shows. */
export class RunningPairs extends KnownSets {
  isOnNewGamePage = $state(false);

  constructor(private readonly session: Opener) {
    super(session.choices);
  }

  /** Opens the window too, if it is closed. */
  async showNewGamePage(): Promise<void> {
    this.isOnNewGamePage = true;
    await this.session.reopen('main');
  }

  /** Says whether the page was showing. */
  leaveNewGamePage(): boolean {
    const wasShowing = this.isOnNewGamePage;
    this.isOnNewGamePage = false;
    return wasShowing;
  }
}
