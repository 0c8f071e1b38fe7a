import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { happens, someOf } from '../../../../lib/chance';
import { canOpen, chordSquares, isLaid, isOpen, layMines, coveredField, setCover } from '../field';
import type { Game, Happening, SquareMove, Step } from '../game';
import { allSquares, type Square } from '../grid';
import { placeMines } from '../layout';
import type { Count, Look } from '../look';
import type { Variant } from '../variant';
import { tauntCount, usualRates, type Annoyances, type Rates } from './annoyances';

export type PopUp =
  | { readonly type: 'taunt'; readonly line: number }
  | { readonly type: 'ask'; readonly move: SquareMove };

export type AnnoyingStep =
  | PopUp
  | { readonly type: 'lie'; readonly lies: readonly (readonly [Square, number])[] }
  | { readonly type: 'hide'; readonly squares: readonly Square[] }
  /** In pixels, to the right. */
  | { readonly type: 'jump'; readonly by: number }
  /** After Yes, the move that was asked about comes next. */
  | { readonly type: 'answer'; readonly yes: boolean };

const mostHidden = 5;
/** Hiding takes three squares on average, so past a third of reopenings no game could end. */
const mostHidingOnReopening = 25;
const jumpRange = [30, 100] as const;
const shareAsked = 1 / 4;

export class AnnoyingRules implements Variant {
  waiting?: PopUp;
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

  deal({ setUp: { size } }: Game, first: Square, random: RandomGenerator): Step[] {
    const mines = placeMines(size, [first], random);
    const field = coveredField(size);
    layMines(field, mines);
    const numbered = allSquares(size).filter(
      (square) => field.numbers[square] > 0 && !field.mines.has(square),
    );
    const liars = someOf(numbered, Math.round((numbered.length * this.rates.lies) / 100), random);
    const lies = liars.map((square): [Square, number] => {
      const wrong = [-2, -1, 1, 2]
        .map((by) => field.numbers[square] + by)
        .filter((n) => n >= 1 && n <= 8);
      return [square, someOf(wrong, 1, random)[0]];
    });
    return [
      { type: 'lay', mines },
      { type: 'lie', lies },
    ];
  }

  /** Whether it asks depends on nothing that is hidden. */
  before(game: Game, move: SquareMove, random: RandomGenerator): Step | undefined {
    if (!isLaid(game.field) || move.type === 'mark' || isYes(game.moves.at(-1))) return undefined;
    const opens =
      move.type === 'open'
        ? canOpen(game.field, move.square)
        : this.chordSquares(game, move.square).length > 0;
    return opens && happens(this.rates.popUps * shareAsked, random)
      ? { type: 'ask', move }
      : undefined;
  }

  after(game: Game, opened: readonly Square[], random: RandomGenerator): Step[] {
    const { field, moves } = game;
    const { hiding, popUps, moving } = this.rates;
    const steps: Step[] = [];
    const reopened = opened.every((square) => this.everHidden.has(square));
    if (happens(reopened ? Math.min(hiding, mostHidingOnReopening) : hiding, random)) {
      const open = allSquares(field).filter((square) => isOpen(field, square));
      steps.push({
        type: 'hide',
        squares: someOf(open, uniformInt(random, 1, mostHidden), random),
      });
    }
    if (happens(moving, random)) {
      steps.push({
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
      steps.push({ type: 'taunt', line: someOf(unseen, 1, random)[0] ?? 0 });
    }
    return steps;
  }

  take({ field }: Game, step: Step): Happening[] {
    switch (step.type) {
      case 'lie':
        for (const [square, number] of step.lies) this.lies.set(square, number);
        return [];
      case 'hide':
        for (const square of step.squares) {
          setCover(field, square, 'covered');
          this.everHidden.add(square);
        }
        return [{ type: 'hidden', squares: step.squares }];
      case 'jump':
        this.jumps.push(step.by);
        return [{ type: 'jumped' }];
      case 'taunt':
        this.tauntsSeen =
          this.tauntsSeen.length + 1 < tauntCount ? [...this.tauntsSeen, step.line] : [];
        this.waiting = step;
        return [{ type: 'interrupted' }];
      case 'ask':
        this.waiting = step;
        return [{ type: 'interrupted' }];
      case 'answer':
        this.waiting = undefined;
        return [];
      default:
        return [];
    }
  }

  chordSquares({ field }: Game, square: Square): Square[] {
    return this.lies.has(square) ? [] : chordSquares(field, square);
  }

  look({ field }: Game, square: Square): Look {
    const lie = this.lies.get(square) as Count | undefined;
    const count = field.numbers[square] as Count;
    return lie ? `${lie} lying` : count && `${count} bloody`;
  }
}

function isYes(step: Step | undefined): boolean {
  return step?.type === 'answer' && step.yes;
}
