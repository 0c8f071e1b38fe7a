import { now } from '../../../platform/clock';
import { freshRandom } from '../../../platform/random';
import { announce } from '../../../wimp';
import { applyMove, minesLeft, type Progress, type RuleChoices, type SetUp } from '../rules/game';
import type { Grid, Square } from '../rules/grid';
import { affectedSquares, lookOf, type Look } from '../rules/look';
import {
  interpret,
  isPressing,
  makeMove,
  pressedSquares,
  startPlay,
  type Input,
  type Play,
} from '../rules/play';
import type { FieldView } from './field-view';
import { announcement } from './speech';

/**
 * One game being played. The field is too big to be reactive, so the few figures around it are,
 * and changed squares are reported to whoever watches.
 */
export class LiveGame implements FieldView {
  readonly grid: Grid;
  progress: Progress;
  minesLeft: number;
  pressing = $state(false);

  private readonly play: Play;
  private readonly random = freshRandom();
  private pressed: Square[] = [];
  private watchers: ((squares: readonly Square[]) => void)[] = [];

  constructor(setUp: SetUp) {
    this.play = startPlay(setUp);
    this.grid = setUp.size;
    this.progress = $state.raw(this.play.game.progress);
    this.minesLeft = $state(minesLeft(this.play.game));
  }

  lookOf(square: Square): Look {
    return lookOf(this.play.game, square);
  }

  isPressed(square: Square): boolean {
    return this.pressed.includes(square);
  }

  watch(signal: AbortSignal, changed: (squares: readonly Square[]) => void): void {
    this.watchers.push(changed);
    signal.addEventListener('abort', () => {
      this.watchers = this.watchers.filter((watcher) => watcher !== changed);
    });
  }

  chooseRules(rules: RuleChoices): void {
    applyMove(this.play.game, { type: 'choose', rules, time: now() });
  }

  take(input: Input): void {
    const { game } = this.play;
    const move = interpret(this.play, input);
    const happenings = move ? makeMove(game, move, input.time, this.random) : [];
    const wasPressed = this.pressed;
    this.pressed = pressedSquares(this.play);
    this.pressing = isPressing(this.play);
    this.progress = game.progress;
    this.minesLeft = minesLeft(game);

    const affected = happenings.map((happening) => affectedSquares(game, happening));
    const squares = wasPressed.concat(this.pressed, ...affected);
    for (const watcher of this.watchers) watcher(squares);
    const words = announcement(game, happenings);
    if (words) announce(words);
  }
}
