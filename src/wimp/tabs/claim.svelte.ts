import type { SavedState } from '../../platform/storage/saved-state.svelte';
import { screen } from '../screen.svelte';
import type { Task } from '../task';

/**
 * The right to play an application's games, which one tab has at a time. The tab that shows a game
 * last takes it, and carries on from what is stored.
 */
export class Claim {
  private taking?: Promise<void>;

  constructor(
    private readonly task: Task,
    private readonly saved: SavedState,
    /** Shows the games as they have just been read. */
    private readonly ontaken: () => void,
  ) {
    const { signal } = task;
    document.addEventListener('visibilitychange', () => this.takeIfShown(), { signal });
    // A take that is under way may have read too early.
    saved.onoutdated = () => void Promise.resolve(this.taking).then(() => this.takeIfShown());
  }

  get state(): SavedState['ownership'] {
    return this.saved.ownership;
  }

  /** Whether a game may run: it is this tab's, and the tab can be seen. */
  get isLive(): boolean {
    return this.state === 'held' && !screen.isHidden;
  }

  /** A hidden tab takes nothing. */
  async take(): Promise<void> {
    if (!this.taking && this.state !== 'held' && !document.hidden)
      this.taking = this.saved.take(this.ontaken).finally(() => (this.taking = undefined));
    await this.taking;
  }

  takeIfShown(): void {
    if (this.task.windows.some(({ spec }) => spec.playsGame)) void this.task.use(() => this.take());
  }

  async untilTabIsShown(): Promise<void> {
    if (!document.hidden) return;
    await new Promise((shown) =>
      document.addEventListener('visibilitychange', shown, { once: true }),
    );
  }
}
