import { tabFlag } from '../../../platform/tab-flag';
import type { PairsChoices } from './choices';
import { KnownSets } from './known-sets.svelte';
import { ownSlot } from './slots';

interface Opener {
  choices: PairsChoices;
  slot: string;
  open(slot: string): Promise<void>;
  reopen(id: string): Promise<void>;
}

/** The board behind the page was dealt before the picks, so a reload must not uncover it. */
const wasOnNewGamePage = tabFlag('pairs-new-game-page');

/** What Pairs keeps until Quit: the sets that it knows, and which page its window shows. */
export class RunningPairs extends KnownSets {
  isOnNewGamePage = $state(wasOnNewGamePage.isSet());

  constructor(private readonly session: Opener) {
    super(session.choices);
  }

  /** Opens the window too, if it is closed. */
  async showNewGamePage(): Promise<void> {
    if (this.session.slot !== ownSlot) await this.session.open(ownSlot);
    this.isOnNewGamePage = true;
    wasOnNewGamePage.set(true);
    await this.session.reopen('main');
  }

  /** Says whether the page was showing. */
  leaveNewGamePage(): boolean {
    const wasShowing = this.isOnNewGamePage;
    this.isOnNewGamePage = false;
    wasOnNewGamePage.set(false);
    return wasShowing;
  }
}
