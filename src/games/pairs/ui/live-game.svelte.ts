import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { after, now } from '../../../platform/clock';
import type { CardSet } from '../cardsets/card-set';
import type { Card } from '../rules/cards';
import { play, positionOf } from '../rules/game';
import type { Game, Move, Position, Step, TimedMove } from '../rules/game';
import { automaticMove, pickMove } from '../rules/next-move';

/** The pause before each of the computer's cards, in milliseconds. */
const thinkingTime = 700;

/** A stretch of play, from a window opening until it closes or another game is dealt. */
interface Sitting {
  signal: AbortSignal;
  onStep: (step: Step) => void;
  /** When the game would have begun, had it never paused. */
  origin: number;
}

/** Joins the rules to the clock: takes a person's picks, and makes the other moves in time. */
export class LiveGame {
  position: Position;
  readonly moves: TimedMove[];
  private sitting?: Sitting;

  constructor(
    game: Game,
    readonly cardSet: CardSet,
    private readonly random: RandomGenerator,
  ) {
    this.position = $state.raw(positionOf(game));
    this.moves = [...game.moves];
  }

  get isOver(): boolean {
    return this.position.turn.phase === 'over';
  }

  get isUnderWay(): boolean {
    return !this.isOver && this.moves.length > 0;
  }

  /** Plays until the signal aborts, starting with whatever the turn was waiting for. */
  resume(signal: AbortSignal, onStep: (step: Step) => void): void {
    this.sitting = { signal, onStep, origin: now() - (this.moves.at(-1)?.at ?? 0) };
    this.awaitAutomaticMove(this.sitting);
  }

  pick(card: Card): void {
    const move = pickMove(this.position, card);
    if (move && this.sitting && !this.sitting.signal.aborted) this.make(move, this.sitting);
  }

  private make(move: Move, sitting: Sitting): void {
    const step = play(this.position, move);
    this.position = step.position;
    this.moves.push({ ...move, at: Math.round(now() - sitting.origin) });
    sitting.onStep(step);
    this.awaitAutomaticMove(sitting);
  }

  private awaitAutomaticMove(sitting: Sitting): void {
    const move = automaticMove(this.position, this.random);
    if (!move) return;
    const delay = move.type === 'turn' ? thinkingTime : this.position.setup.showFor;
    after(delay, sitting.signal, () => this.make(move, sitting));
  }
}
