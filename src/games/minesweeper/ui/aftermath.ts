import { afterPaint } from '../../../platform/clock';
import { announce, type Claim } from '../../../wimp';
import type { GameEvent } from '../rules/events';
import { isOver } from '../rules/state';
import { Result } from '../store/result.svelte';
import { saveGame } from '../store/saved-games';
import type { MinesweeperChoices } from './choices/choices';
import { Effects } from './effects';
import type { Follower, LiveGame } from './live-game.svelte';
import { announcement } from './speech';

interface Surroundings {
  signal: AbortSignal;
  choices: MinesweeperChoices;
  claim: Claim;
  /** A game that has been replaced must not be stored over the new one. */
  isCurrent(game: LiveGame): boolean;
}

/** Stores, speaks and sounds each move. It all waits for the paint, so that nothing delays a click. */
export class Aftermath implements Follower {
  private readonly effects: Effects;
  private readonly waiting: { live: LiveGame; events: GameEvent[] }[] = [];

  constructor(private readonly around: Surroundings) {
    this.effects = new Effects(around.signal);
  }

  moved(live: LiveGame, events: GameEvent[]): void {
    if (this.waiting.push({ live, events }) === 1)
      afterPaint(this.around.signal, () => this.catchUp());
  }

  /** A hidden tab is not painted. */
  paused(live: LiveGame): void {
    this.catchUp();
    this.store(live);
  }

  store(live: LiveGame): void {
    const { claim, isCurrent } = this.around;
    if (claim.state === 'held' && isCurrent(live)) void saveGame(live.play);
  }

  private catchUp(): void {
    const { sounds, playerName } = this.around.choices.current;
    for (const { live, events } of this.waiting.splice(0)) {
      this.store(live);
      const words = announcement(live.play, events);
      if (words) announce(words);
      if (sounds) this.effects.play(events);
      const ended = events.some(({ type }) => type === 'won' || type === 'lost');
      if (ended && isOver(live.play)) void (live.result = new Result(live.play)).enter(playerName);
    }
  }
}
