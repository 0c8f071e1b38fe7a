import { after, now } from '../platform/clock';
import { freshId, freshRandom } from '../platform/random';
import {
  replay,
  type GameTypes,
  type Phase,
  type Recording,
  type Rules,
  type Timed,
} from './rules';

/** What came of one input, one automatic move, a pause or a seek. */
export interface Progress<T extends GameTypes> {
  events: T['event'][];
  /** Whether there is something new that should be stored now. */
  isWorthStoring: boolean;
  /** Whether these moves ended the game. */
  ended: boolean;
}

/** Joins a recording to the clock and to chance. It starts paused. */
export class LiveGame<T extends GameTypes> {
  /** It lasts through a reload and a restore, and is that of the facts that the game leaves. */
  readonly id: string;
  setUp: T['setUp'];
  phase: Phase;
  /** Whether the clock is going, and input is taken. */
  isRunning = $state(false);
  /** The automatic move that is on its way, so that a view can lead up to it. */
  upcoming: T['move'] | undefined = $state.raw();

  /** A new box for each change, so that a state that changes in place is still reactive. */
  private latest: { state: T['state'] };
  private readonly moves: Timed<T['move']>[];
  /** How many of the moves have been applied: all, except after a seek. */
  private applied: number;
  /** When the game's clock stood at 0, had it never paused. */
  private origin = 0;
  private automatic?: AbortController;
  private awaited?: Promise<unknown>;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing shows them
  private readonly listeners = new Set<(progress: Progress<T>) => void>();

  constructor(
    private readonly rules: Rules<T>,
    /** One that `isRewound` starts before its first move, for watching. */
    recording: Recording<T> & { id?: string; isRewound?: boolean },
    private readonly random = freshRandom(),
  ) {
    this.id = recording.id ?? freshId();
    this.setUp = $state.raw(recording.setUp);
    this.moves = [...recording.moves];
    const moves = recording.isRewound ? [] : this.moves;
    this.applied = moves.length;
    this.latest = $state.raw({ state: replay(rules, { setUp: recording.setUp, moves }) });
    this.phase = $state(rules.phase(this.state));
  }

  get state(): T['state'] {
    return this.latest.state;
  }

  /** Reading it is reactive. Its list of moves goes on growing, so copy that to keep it. */
  get recording(): Recording<T> {
    return this.latest && { setUp: this.setUp, moves: this.moves };
  }

  /** Input events can be stamped a little out of order, but a game's clock never runs backwards. */
  time(stamp = now()): number {
    const latest = this.moves.at(-1)?.time ?? 0;
    return this.isRunning ? Math.max(Math.round(stamp - this.origin), latest) : latest;
  }

  /** Calls the listener after each input, even one that changed nothing, and each other move. */
  listen(listener: (progress: Progress<T>) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener('abort', () => this.listeners.delete(listener));
  }

  /** Runs the clock, takes input and makes the automatic moves, until the signal aborts. */
  run(signal: AbortSignal): void {
    this.origin = now() - this.time();
    this.isRunning = true;
    this.scheduleAutomatic();
    signal.addEventListener('abort', () => this.pause());
  }

  pause(): void {
    const time = this.time();
    this.isRunning = false;
    this.make(this.rules.paused?.(this.state) ?? [], time);
    this.cancelAutomatic();
    this.upcoming = undefined;
  }

  /** `stamp` is the input event's own time, which is truer than the time of handling it. */
  take(input: T['input'], stamp?: number): void {
    if (!this.isRunning) return;
    this.make(this.rules.interpret(this.state, input, this.random), this.time(stamp));
  }

  /** Makes moves that came of no input. */
  make(moves: Iterable<T['move']>, time = this.time()): void {
    const events: T['event'][] = [];
    let { state } = this;
    let isWorthStoring = false;
    for (const move of moves) {
      const timed = { ...move, time };
      const applied = this.rules.apply(state, timed);
      state = applied.state;
      events.push(...(applied.events ?? []));
      if (applied.store !== 'never') this.applied = this.moves.push(timed);
      isWorthStoring ||= !applied.store;
    }
    this.show(state, events, isWorthStoring);
    if (isWorthStoring) this.scheduleAutomatic();
  }

  /** Holds the next automatic move back until this has settled, as for a sound. */
  waitFor(awaited: Promise<unknown>): void {
    this.awaited = awaited;
  }

  /** For a part of the set-up that does not affect play, such as a name. */
  amend(setUp: T['setUp']): void {
    this.setUp = setUp;
    this.show(replay(this.rules, this.recording), [], true);
  }

  /** For watching: shows the game as it stood at a time. Going back gives a new state. */
  seek(time: number): void {
    this.seekMove(this.moves.findLastIndex((move) => move.time <= time) + 1);
  }

  /** As `seek`, to just after this many moves. Several can share one time. */
  seekMove(count: number): void {
    const isBack = count < this.applied;
    let state = isBack ? this.rules.start(this.setUp) : this.state;
    if (isBack) this.applied = 0;
    const events: T['event'][] = [];
    while (this.applied < count) {
      const applied = this.rules.apply(state, this.moves[this.applied++]);
      state = applied.state;
      events.push(...(applied.events ?? []));
    }
    this.show(state, events, false);
  }

  private show(state: T['state'], events: T['event'][], isWorthStoring: boolean): void {
    const wasOver = this.phase === 'over';
    this.latest = { state };
    this.phase = this.rules.phase(state);
    const ended = !wasOver && this.phase === 'over';
    for (const listener of this.listeners) listener({ events, isWorthStoring, ended });
  }

  private cancelAutomatic(): void {
    this.automatic?.abort();
    // An aborted signal keeps the stack that aborted it, and through that a closed window.
    this.automatic = undefined;
  }

  private scheduleAutomatic(): void {
    this.cancelAutomatic();
    const next = this.isRunning && this.rules.automatic?.(this.state, this.random);
    this.upcoming = next ? next.move : undefined;
    if (!next) return;
    const { signal } = (this.automatic = new AbortController());
    const make = (): void => void (signal.aborted || this.make([next.move]));
    after(next.after, signal, () => (this.awaited ? void this.awaited.then(make) : make()));
  }
}
