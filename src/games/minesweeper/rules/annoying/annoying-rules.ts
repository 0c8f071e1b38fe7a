import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { happens, someOf } from '../../../../lib/chance';
import type { GameEvent, FieldMove, PopUp, SquareMove } from '../moves';
import { canOpen, chordSquares, coveredField, isLaid, isOpen, layMines, setCover } from '../field';
import { allSquares, type Square } from '../grid';
import { placeMines } from '../layout';
import type { Count, Look } from '../look';
import type { FieldInPlay, Variant } from '../variant';
import { possibleLies, tauntCount, usualRates, type Annoyances, type Rates } from './annoyances';

const mostHidden = 5;
/** Hiding takes three squares on average, so past a third of reopenings no game could end. */
const mostHidingOnReopening = 25;
const jumpRange = [30, 100] as const;
const shareAsked = 1 / 4;

export class AnnoyingRules implements Variant {
  popUp?: PopUp;
  tauntsSeen: readonly number[];
  readonly jumps: number[] = [];
  readonly isAltered: boolean;
  private readonly rates: Rates;
  private readonly lies = new Map<Square, number>();
  private readonly everHidden = new Set<Square>();

  constructor({ rates, tauntsSeen }: Annoyances) {
    this.rates = rates;
    this.tauntsSeen = tauntsSeen;
    this.isAltered = Object.entries(usualRates).some(
      ([name, rate]) => rates[name as keyof Rates] !== rate,
    );
  }

  deal({ field: size }: FieldInPlay, first: Square, random: RandomGenerator): FieldMove[] {
    const mines = placeMines(size, [first], random);
    const field = coveredField(size);
    layMines(field, mines);
    const numbered = allSquares(size).filter(
      (square) => field.numbers[square] > 0 && !field.mines.has(square),
    );
    const liars = someOf(numbered, Math.round((numbered.length * this.rates.lies) / 100), random);
    const lies = liars.map((square): [Square, number] => {
      const wrong = possibleLies(field.numbers[square]);
      return [square, someOf(wrong, 1, random)[0]];
    });
    return [
      { type: 'lay', mines },
      { type: 'lie', lies },
    ];
  }

  /** Whether it asks depends on nothing that is hidden. */
  before(state: FieldInPlay, move: SquareMove, random: RandomGenerator): FieldMove | undefined {
    const last = state.moves.at(-1);
    // A no-guess board is laid just before its first click, which must not be taken back.
    const isFirst = !isLaid(state.field) || last?.type === 'lie';
    if (isFirst || move.type === 'mark' || isYes(last)) return undefined;
    const opens =
      move.type === 'open'
        ? canOpen(state.field, move.square)
        : this.chordSquares(state, move.square).length > 0;
    return opens && happens(this.rates.popUps * shareAsked, random)
      ? { type: 'ask', move }
      : undefined;
  }

  after(state: FieldInPlay, opened: readonly Square[], random: RandomGenerator): FieldMove[] {
    const { field, moves } = state;
    const { hiding, popUps, moving } = this.rates;
    const made: FieldMove[] = [];
    const reopened = opened.every((square) => this.everHidden.has(square));
    if (happens(reopened ? Math.min(hiding, mostHidingOnReopening) : hiding, random)) {
      const open = allSquares(field).filter((square) => isOpen(field, square));
      made.push({
        type: 'hide',
        squares: someOf(open, uniformInt(random, 1, mostHidden), random),
      });
    }
    if (happens(moving, random)) {
      made.push({
        type: 'jump',
        by: uniformInt(random, ...jumpRange) * someOf([-1, 1], 1, random)[0],
      });
    }
    // Of the moves that were not asked about, this many make up the rest of the pop-ups.
    const taunts = (popUps * (1 - shareAsked)) / (1 - (popUps * shareAsked) / 100);
    if (!isYes(moves.at(-2)) && happens(taunts, random)) {
      const unseen = [...Array(tauntCount).keys()].filter(
        (line) => !this.tauntsSeen.includes(line),
      );
      made.push({ type: 'taunt', line: someOf(unseen, 1, random)[0] ?? 0 });
    }
    return made;
  }

  take({ field }: FieldInPlay, move: FieldMove): GameEvent[] {
    switch (move.type) {
      case 'lie':
        for (const [square, number] of move.lies) this.lies.set(square, number);
        return [];
      case 'hide':
        for (const square of move.squares) {
          setCover(field, square, 'covered');
          this.everHidden.add(square);
        }
        return [{ type: 'hidden', squares: move.squares }];
      case 'jump':
        this.jumps.push(move.by);
        return [{ type: 'jumped' }];
      case 'taunt':
        this.tauntsSeen =
          this.tauntsSeen.length + 1 < tauntCount ? [...this.tauntsSeen, move.line] : [];
        this.popUp = move;
        return [{ type: 'interrupted' }];
      case 'ask':
        this.popUp = move;
        return [{ type: 'interrupted' }];
      case 'answer':
        this.popUp = undefined;
        return [];
      default:
        return [];
    }
  }

  chordSquares({ field }: FieldInPlay, square: Square): Square[] {
    return this.lies.has(square) ? [] : chordSquares(field, square);
  }

  look({ field }: FieldInPlay, square: Square): Look {
    const lie = this.lies.get(square) as Count | undefined;
    const count = field.numbers[square] as Count;
    // eslint-disable-next-line player/no-bare-words -- these are ids
    return lie ? `${lie} lying` : count && `${count} bloody`;
  }
}

function isYes(move: FieldMove | undefined): boolean {
  return move?.type === 'answer' && move.yes;
}
