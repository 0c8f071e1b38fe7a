import { now } from '../../../platform/clock';
import { freshRandom } from '../../../platform/random';
import type { Happening, SquareMove, Step } from '../rules/game';
import { interpret, makeMove, needsDeal, record, type Input, type Play } from '../rules/play';
import { ShownPlay } from './field/shown-play.svelte';
import type { Result } from './records/result.svelte';

export interface Follower {
  /** Any steps have been taken, whether or not they changed the field. */
  moved(game: LiveGame, happenings: Happening[]): void;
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
    play: Play,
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

  take(input: Input): void {
    if (!this.isRunning) return;
    const time = this.time(input.time);
    const move = interpret(this.play, { ...input, time });
    if (move) this.move(move, time);
    else this.show([]);
  }

  move(move: SquareMove, time = this.time()): void {
    const { game } = this.play;
    if (!this.opening && game.rules.noGuessing && needsDeal(game, move)) this.opening = move;
    this.report(this.opening ? [] : makeMove(this.play, move, time, this.random));
  }

  /** Takes a step that is not a move on a square. */
  step(step: Step): void {
    this.report(record(this.play, { ...step, time: this.time() }));
  }

  private notePause(time: number): void {
    const { play } = this;
    if (play.mouse !== 'idle') interpret(play, { type: 'cancel', x: -1, y: -1, time });
    if (play.game.progress.phase === 'playing') record(play, { type: 'pause', time });
  }

  private report(happenings: Happening[]): void {
    if (happenings[0]?.type === 'takenBack') this.result = undefined;
    this.show(happenings);
    this.follower.moved(this, happenings);
  }
}
