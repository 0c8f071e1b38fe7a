import { now } from '../../../platform/clock';
import { freshRandom } from '../../../platform/random';
import type { Happening, RuleChoices } from '../rules/game';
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

  chooseRules(rules: RuleChoices): void {
    record(this.play, { type: 'choose', rules, time: this.time() });
  }

  take(input: Input): void {
    const time = this.time(input.time);
    const move = interpret(this.play, { ...input, time });
    const happenings = move ? makeMove(this.play, move, time, this.random) : [];
    this.show(happenings);
    if (happenings.length > 0) this.onMove(this, happenings);
  }
}
