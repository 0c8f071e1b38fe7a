import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { after, now } from '../../../platform/clock';
import type { Cards } from '../cardsets/card-set';
import type { Card, Face } from '../rules/cards';
import { latestCardUp, play, positionOf } from '../rules/game';
import type { Game, Move, Position, Step, TimedMove } from '../rules/game';
import { automaticMove, pickMove } from '../rules/next-move';
import type { Seat } from '../rules/players';

/** The pause before each of the computer's cards, in milliseconds. */
const thinkingTime = 700;
const longestLook = 3000;

/** What a window brings to a stretch of play, which lasts until it closes or another game is dealt. */
export interface Sitting {
  signal: AbortSignal;
  onStep: (step: Step) => void;
  /** Plays a face's sound, and resolves when that has ended. Without it the game is silent. */
  playSound?: (face: Face) => Promise<void>;
}

/** Joins the rules to the clock: takes a person's picks, and makes the other moves in time. */
export class LiveGame {
  position: Position;
  readonly moves: TimedMove[];
  private sitting?: Sitting;
  /** When the game would have begun, had it never paused. */
  private origin = 0;

  constructor(
    game: Game,
    readonly cardSet: Cards,
    private readonly random: RandomGenerator,
    private readonly onChange: (game: LiveGame, step?: Step) => void = () => {},
  ) {
    this.position = $state.raw(positionOf(game));
    this.moves = [...game.moves];
  }

  /** The moves are not reactive, but the position changes with each one, so this is. */
  get record(): Game {
    return { setup: this.position.setup, moves: this.moves };
  }

  get isOver(): boolean {
    return this.position.turn.phase === 'over';
  }

  get isUnderWay(): boolean {
    return !this.isOver && this.moves.length > 0;
  }

  /** Plays until the signal aborts, starting with whatever the turn was waiting for. */
  resume(sitting: Sitting): void {
    this.sitting = sitting;
    this.origin = now() - (this.moves.at(-1)?.at ?? 0);
    this.carryOn(sitting);
  }

  pick(card: Card): void {
    const move = pickMove(this.position, card);
    if (move && this.sitting && !this.sitting.signal.aborted) this.make(move, this.sitting);
  }

  rename(seat: Seat, name: string): void {
    const { setup } = this.position;
    const players = setup.players.with(seat, { ...setup.players[seat], name });
    this.position = { ...this.position, setup: { ...setup, players } };
    this.onChange(this);
  }

  private make(move: Move, sitting: Sitting): void {
    const step = play(this.position, move);
    this.moves.push({ ...move, at: Math.round(now() - this.origin) });
    this.position = step.position;
    sitting.onStep(step);
    this.onChange(this, step);
    this.carryOn(sitting);
  }

  /** Sounds the latest card. An automatic move waits for both that and its own delay. */
  private carryOn(sitting: Sitting): void {
    const { setup } = this.position;
    const card = latestCardUp(this.position);
    const heard = card === undefined ? undefined : sitting.playSound?.(setup.layout[card]);
    const move = automaticMove(this.position, this.random);
    if (!move) return;
    const make = (): void => {
      if (!sitting.signal.aborted) this.make(move, sitting);
    };
    after(delayIn(this.position), sitting.signal, () => (heard ? void heard.then(make) : make()));
  }
}

function delayIn({ turn, setup }: Position): number {
  if (turn.phase === 'showing') return setup.showFor;
  if (turn.phase === 'choosing') return thinkingTime;
  // On a board that scrolls, this is the only look that the computer's first card gets.
  return Math.max(thinkingTime, Math.min(setup.showFor / 2, longestLook));
}
