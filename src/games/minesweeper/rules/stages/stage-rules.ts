import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { someOf } from '../../../../lib/chance';
import type { GameEvent, FieldMove } from '../moves';
import { chordSquares, isFlagged, isOpen, setCover } from '../field';
import { neighbours, type Square } from '../grid';
import type { Count, Look } from '../look';
import type { FieldInPlay, Variant } from '../variant';
import { dealStage } from './deal-stage';
import type { Special, Stage } from './stages';

const minesPerDefuser = 3;

/** A special counts in its neighbours' numbers as a bomb does, so floods need no rule of their own. */
export class StageRules implements Variant {
  shields = 0;
  private readonly specials = new Map<Square, Special>();

  constructor(private readonly stage: Stage) {}

  deal(_: FieldInPlay, first: Square, random: RandomGenerator): FieldMove[] {
    const { mines, specials } = dealStage(this.stage, first, random);
    return [
      { type: 'lay', mines },
      { type: 'place', specials },
    ];
  }

  after({ field }: FieldInPlay, opened: readonly Square[], random: RandomGenerator): FieldMove[] {
    const defusers = opened.filter((square) => this.specials.get(square) === 'defuser').length;
    if (defusers === 0) return [];
    const hidden = [...field.mines].filter((mine) => !isFlagged(field, mine));
    return [{ type: 'defuse', mines: someOf(hidden, minesPerDefuser * defusers, random) }];
  }

  take({ field }: FieldInPlay, move: FieldMove): GameEvent[] {
    if (move.type === 'defuse') {
      for (const mine of move.mines) setCover(field, mine, 'flag');
      return [{ type: 'defused', squares: move.mines }];
    }
    for (const [square, special] of move.type === 'place' ? move.specials : []) {
      this.specials.set(square, special);
      for (const near of neighbours(field, square)) field.numbers[near]++;
    }
    return [];
  }

  /** A shield that a chord opens is in time for a bomb that the same chord opens. */
  opened({ field }: FieldInPlay, squares: readonly Square[]): GameEvent[] {
    const found = squares.filter((square) => this.specials.get(square) === 'shield');
    this.shields += found.length;
    const shielded = squares.filter((square) => field.mines.has(square)).slice(0, this.shields);
    this.shields -= shielded.length;
    for (const mine of shielded) setCover(field, mine, 'shielded');
    const events: (GameEvent & { squares: Square[] })[] = [
      { type: 'armed', squares: found },
      { type: 'shielded', squares: shielded },
    ];
    return events.filter((event) => event.squares.length > 0);
  }

  chordSquares({ field }: FieldInPlay, square: Square): Square[] {
    if (this.specials.has(square)) return [];
    const shown = neighbours(field, square).filter(
      (near) => this.specials.has(near) && isOpen(field, near),
    );
    return chordSquares(field, square, shown.length);
  }

  look({ field }: FieldInPlay, square: Square): Look {
    const count = field.numbers[square] as Count;
    const colour = neighbours(field, square).some((near) => this.specials.has(near))
      ? 'yellow'
      : 'white';
    return this.specials.get(square) ?? (count && `${count} ${colour}`);
  }
}
