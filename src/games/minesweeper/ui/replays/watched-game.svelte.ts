import { now } from '../../../../platform/clock';
import { clamp } from '../../../../wimp';
import { applyMove, stateOf } from '../../rules/apply';
import { totalClicks } from '../../rules/clicks';
import type { GameEvent } from '../../rules/events';
import { ownBbbvOf, type Figures } from '../../rules/figures';
import type { Point } from '../../rules/grid';
import type { MouseState } from '../../rules/mouse';
import { isInput, type Input, type Recording, type Timed } from '../../rules/moves';
import { elapsed, type State } from '../../rules/state';
import { ShownPlay } from '../field/shown-play.svelte';

/** How much is shown before the first square opens. */
const leadIn = 500;

/** A recording on show, at any moment of it. */
export class WatchedGame extends ShownPlay {
  /** These, and the moment, are on the game's own clock. */
  readonly begin: number;
  readonly start: number;
  readonly end: number;
  /** The places in the log of the moves that changed the field. */
  readonly turns: number[] = [];

  /** The game as it ended, whatever moment is on show. */
  readonly whole: State;

  private readonly dealt: number;

  moment = $state(0);
  /** How many entries of the log have been taken. */
  taken = $state(0);
  isPlaying = $state(false);
  speed = $state(1);
  hand: (Point & { mouse: MouseState }) | undefined = $state.raw();

  constructor(readonly recording: Recording) {
    super(stateOf({ ...recording, log: [] }));
    this.whole = stateOf({ ...recording, log: [] });
    let start: number | undefined;
    for (const [place, entry] of recording.log.entries()) {
      if (applyMove(this.whole, entry).length > 0) this.turns.push(place);
      if (this.whole.progress.phase !== 'ready') start ??= entry.time;
    }
    this.end = recording.log.at(-1)?.time ?? 0;
    this.start = start ?? 0;
    this.begin = this.start - leadIn;
    this.dealt = recording.log.findIndex((entry) => isInput(entry) || 'square' in entry) >>> 0;
    this.seek(this.begin);
  }

  /** Working out the 3BV is too slow for every frame. */
  private readonly cleared = $derived.by(() => {
    void this.changes;
    return ownBbbvOf(this.play);
  });

  /** As they stand at this moment. */
  get figures(): Figures {
    void this.taken;
    const milliseconds = elapsed(this.progress, this.moment);
    return { milliseconds, ...this.cleared, clicks: totalClicks(this.play.clicks) };
  }

  time(): number {
    return this.moment;
  }

  /** The field takes no moves, but Space on it plays and pauses. */
  take(input: Timed<Input>): void {
    if (input.type === 'key' && input.key === 'open') this.togglePlaying();
  }

  togglePlaying(): void {
    if (!this.isPlaying && this.taken === this.recording.log.length) this.seek(this.begin);
    this.isPlaying = !this.isPlaying;
  }

  /** Plays on, a frame at a time, until the end or until the signal aborts. */
  run(signal: AbortSignal): void {
    let last = now();
    const frame = (): void => {
      if (signal.aborted) return;
      // A hidden tab has no frames, and should miss nothing.
      this.seek(this.moment + Math.min(now() - last, 250) * this.speed);
      last = now();
      if (this.moment < this.end) requestAnimationFrame(frame);
      else this.isPlaying = false;
    };
    requestAnimationFrame(frame);
  }

  seek(time: number): void {
    const { log } = this.recording;
    const moment = clamp(time, this.begin, this.end);
    let count = moment < this.moment ? 0 : this.taken;
    // The deal is in place from the beginning, even if the first click came at once.
    const isDue = (place: number): boolean => log[place].time <= moment || place < this.dealt;
    while (count < log.length && isDue(count)) count++;
    this.goTo(count, moment);
  }

  /** To just after the next move, or the one before the last, and pauses there. */
  step(direction: 1 | -1): void {
    const turn =
      direction > 0
        ? this.turns.find((place) => place >= this.taken)
        : this.turns.findLast((place) => place < this.taken - 1);
    if (turn === undefined) this.pauseAt(direction > 0 ? this.recording.log.length : 0);
    else this.pauseAt(turn + 1);
  }

  /** Pauses once this many entries have been taken. */
  pauseAt(count: number): void {
    this.isPlaying = false;
    if (count === 0) this.seek(this.begin);
    else this.goTo(count, this.recording.log[count - 1].time);
  }

  private goTo(count: number, moment: number): void {
    const { log } = this.recording;
    const rewinds = count < this.taken;
    if (rewinds) this.play = stateOf({ ...this.recording, log: [] });
    const entries = log.slice(rewinds ? 0 : this.taken, count);
    const events: GameEvent[] = entries.flatMap((entry) => applyMove(this.play, entry));
    const input = entries.findLast(isInput);
    if (input || rewinds) this.hand = input && { x: input.x, y: input.y, mouse: this.play.mouse };
    [this.taken, this.moment] = [count, moment];
    // Any square may differ after a rewind, as after a move that is taken back.
    this.show(rewinds ? [{ type: 'takenBack' }] : events);
  }
}
