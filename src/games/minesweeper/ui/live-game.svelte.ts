import { now } from '../../../platform/clock';
import { freshRandom } from '../../../platform/random';
import { applyMove } from '../rules/apply';
import type { GameEvent } from '../rules/events';
import { applyInput } from '../rules/input';
import { awaitsNoGuessBoard, interpret } from '../rules/interpret';
import type { FieldMove, Input, SquareMove, Timed } from '../rules/moves';
import type { State } from '../rules/state';
import { Result } from '../store/result.svelte';
import { ShownPlay } from './field/shown-play.svelte';

export interface Follower {
  /** Any steps have been taken, whether or not they changed the field. */
  moved(game: LiveGame, events: GameEvent[]): void;
  /** The page may be about to close. */
  paused(game: LiveGame): void;
}

/** One game being played: it joins the rules to the clock and to chance. It starts paused. */
export class LiveGame extends ShownPlay {
  /** Set once the game is over. */
  result?: Result = $state.raw();

  /** A first click that waits for a no-guess board. Until then nothing else is taken. */
  opening?: SquareMove = $state.raw();

  private readonly random = freshRandom();
  /** When the game's own clock stood at 0, had it never paused. */
  private origin = 0;

  constructor(
    play: State,
    private readonly follower: Follower,
  ) {
    super(play);
    // A crash leaves no word of the pause.
    if (play.log.at(-1)?.type !== 'pause') this.notePause(this.time());
  }

  /** Events can be stamped a little out of order, but a game's times never run backwards. */
  time(steady = now()): number {
    const latest = this.play.log.at(-1)?.time ?? 0;
    return this.isRunning ? Math.max(Math.round(steady - this.origin), latest) : latest;
  }

  /** Lets the clock run and takes input, until the signal aborts. */
  run(signal: AbortSignal): void {
    this.origin = now() - this.time();
    this.isRunning = true;
    signal.addEventListener('abort', () => {
      this.notePause(this.time());
      this.isRunning = false;
      this.opening = undefined;
      this.show([]);
      this.follower.paused(this);
    });
  }

  take(input: Timed<Input>): void {
    if (!this.isRunning) return;
    const time = this.time(input.time);
    const move = applyInput(this.play, { ...input, time });
    if (move) this.move(move, time);
    else this.show([]);
  }

  move(move: SquareMove, time = this.time()): void {
    const game = this.play;
    if (!this.opening && awaitsNoGuessBoard(game, move)) this.opening = move;
    const events: GameEvent[] = [];
    for (const made of this.opening ? [] : interpret(game, move, this.random))
      events.push(...applyMove(game, { ...made, time }));
    this.report(events);
  }

  /** Takes a step that is not a move on a square. */
  step(step: FieldMove): void {
    this.report(applyMove(this.play, { ...step, time: this.time() }));
  }

  private notePause(time: number): void {
    const { play } = this;
    if (play.mouse !== 'idle') applyInput(play, { type: 'cancel', x: -1, y: -1, time });
    if (play.progress.phase === 'playing') applyMove(play, { type: 'pause', time });
  }

  private report(events: GameEvent[]): void {
    if (events[0]?.type === 'takenBack') this.result = undefined;
    this.show(events);
    this.follower.moved(this, events);
  }
}
