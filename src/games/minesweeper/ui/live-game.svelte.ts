import { now } from '../../../platform/clock';
import { freshRandom } from '../../../platform/random';
import type { Happening, SquareMove, Step } from '../rules/game';
import { interpret, makeMove, playFrom, record, type Input, type Recording } from '../rules/play';
import { ShownPlay } from './field/shown-play.svelte';
import type { Result } from './records/result.svelte';

/** One game being played: it joins the rules to the clock and to chance. */
export class LiveGame extends ShownPlay {
  /** Set once the game is over. */
  result?: Result = $state.raw();

  private readonly random = freshRandom();
  /** When the game's own clock stood at 0. */
  private readonly origin: number;

  constructor(
    recording: Recording,
    private readonly onMove: (game: LiveGame, happenings: Happening[]) => void,
  ) {
    super(playFrom(recording));
    this.origin = Math.floor(now()) - (recording.log.at(-1)?.time ?? 0);
  }

  /** Events can be stamped a little out of order, but a game's times never run backwards. */
  time(steady = now()): number {
    return Math.max(Math.round(steady - this.origin), this.play.log.at(-1)?.time ?? 0);
  }

  take(input: Input): void {
    const time = this.time(input.time);
    const move = interpret(this.play, { ...input, time });
    if (move) this.move(move, time);
    else this.show([]);
  }

  move(move: SquareMove, time = this.time()): void {
    this.report(makeMove(this.play, move, time, this.random));
  }

  /** Takes a step that is not a move on a square. */
  step(step: Step): void {
    this.report(record(this.play, { ...step, time: this.time() }));
  }

  private report(happenings: Happening[]): void {
    this.show(happenings);
    if (happenings.length > 0) this.onMove(this, happenings);
  }
}
