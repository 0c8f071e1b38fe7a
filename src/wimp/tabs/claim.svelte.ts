import { screen } from '../screen.svelte';
import type { Task } from '../task';

// Web Locks would need a secure context, which a tablet on plain http lacks.
// eslint-disable-next-line player/no-bare-words -- a channel's name
const otherTabs = new BroadcastChannel('diversions games');
let claims: Claim[] = [];

otherTabs.onmessage = ({ data }: MessageEvent<string>) => {
  for (const claim of claims) if (claim.name === data) claim.lose();
};

// A page in the back/forward cache hears nothing, so another may have played on.
addEventListener('pageshow', ({ persisted }) => persisted && renewClaims([]));

/** After a restore, every game is read again from storage. */
export function renewClaims(names: string[]): void {
  for (const name of names) otherTabs.postMessage(name);
  for (const claim of claims) claim.renew();
}

/**
 * The right to play an application's games, which one tab has at a time. The tab that shows the
 * game last takes it, and carries on from what is stored.
 */
export class Claim {
  state: 'held' | 'taking' | 'lost' = $state('taking');
  private taking?: Promise<void>;

  constructor(
    private readonly task: Task,
    private readonly readStoredGames: () => Promise<void>,
  ) {
    const { signal } = task;
    claims.push(this);
    signal.addEventListener('abort', () => (claims = claims.filter((claim) => claim !== this)));
    document.addEventListener('visibilitychange', () => this.takeIfShown(), { signal });
  }

  get name(): string {
    return this.task.application.id;
  }

  /** Whether the game may run: it is this tab's, and the tab can be seen. */
  get isLive(): boolean {
    return this.state === 'held' && !screen.isHidden;
  }

  /** A hidden tab reads the game and does not claim it. */
  take(): Promise<void> {
    if (this.state === 'held') return Promise.resolve();
    return (this.taking ??= this.takeOver().finally(() => (this.taking = undefined)));
  }

  takeIfShown(): void {
    if (!document.hidden && this.task.window('main')) void this.task.use(() => this.take());
  }

  async untilTabIsShown(): Promise<void> {
    if (!document.hidden) return;
    await new Promise((shown) =>
      document.addEventListener('visibilitychange', shown, { once: true }),
    );
  }

  lose(): void {
    this.state = 'lost';
  }

  /** Reads the game again, as storage may hold a later one. */
  renew(): void {
    this.lose();
    // A read that is under way may be too early to see it.
    if (this.taking) void this.taking.then(() => this.takeIfShown());
    else this.takeIfShown();
  }

  private async takeOver(): Promise<void> {
    this.state = document.hidden ? 'lost' : 'taking';
    if (!document.hidden) otherTabs.postMessage(this.name);
    await this.readStoredGames();
    if (this.state === 'taking') this.state = 'held';
  }
}
