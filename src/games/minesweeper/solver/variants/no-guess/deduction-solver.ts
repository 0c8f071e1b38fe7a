import { stateOf } from '../../../rules/apply';
import { forEachNeighbour, type Square } from '../../../rules/grid';
import type { SetUp } from '../../../rules/set-up';
import type { State } from '../../../rules/state';
import type { Budget } from '../../odds/count-layouts';
import { constraintsOf, type Posed } from '../odds/constraints';
import { narrow } from '../odds/narrow';
import { empty, isDecided, mine, optionsOf, special, type Options } from '../odds/options';
import { decide } from '../odds/trace';
import { seenOf, unseen, type Seen, type Sight } from '../sight';
import type { Draft } from './drafts';

/** Far less than a hint may spend, so that a hint can always follow the proof. */
const workPerCount = 600_000;
const [workPerSquare, workPerConstraint] = [10, 300];

/** Plays a draft by logic alone, from what the game would show. It trusts no shield or defuser. */
export class DeductionSolver {
  private readonly seen: Seen[];
  private readonly sight: Sight;
  private readonly options: Options;
  private dealt: State;
  private safeLeft: number;
  private specialsLeft: number;

  constructor(
    private readonly setUp: SetUp,
    private readonly draft: Draft,
    first: Square,
    private readonly budget: Budget,
  ) {
    const { width, height, mineCount: mines } = setUp.size;
    const { specials } = draft;
    this.seen = new Array<Seen>(width * height).fill(unseen);
    this.sight = { width, height, seen: this.seen, covered: [], mines, specials, shields: 0 };
    this.options = optionsOf(this.sight);
    this.dealt = this.deal();
    this.safeLeft = width * height - mines;
    this.specialsLeft = specials;
    this.open(first);
  }

  get isFinished(): boolean {
    return this.safeLeft === 0;
  }

  /** Opens squares until none is certainly safe, and gives what is then in doubt. */
  playOn(): Posed {
    const { sight, options, budget } = this;
    for (;;) {
      this.useTotals();
      const posed = constraintsOf(sight, options);
      const { constraints } = posed;
      budget.work -= workPerSquare * options.length + workPerConstraint * constraints.length;
      narrow(constraints, options);
      if (this.openSafe()) continue;
      const share = { work: workPerCount };
      decide(constraints, options, share);
      budget.work -= workPerCount - share.work + 4 * workPerConstraint * constraints.length;
      this.useTotals();
      if (!this.openSafe()) return constraintsOf(sight, options);
    }
  }

  /** The contents of these squares have changed. What else it knows is still true, but unproved. */
  forget(squares: readonly Square[]): void {
    const { seen, options } = this;
    for (const square of squares) {
      if (seen[square] !== unseen) this.safeLeft++;
      if (seen[square].type === 'special') this.specialsLeft++;
      seen[square] = unseen;
      options[square] = empty | mine | special;
    }
    this.dealt = this.deal();
    seen.forEach((old, square) => old === unseen || (seen[square] = this.look(square)));
  }

  private deal(): State {
    this.budget.work -= 5 * workPerSquare * this.seen.length;
    const log = this.draft.moves().map((move) => ({ ...move, time: 0 }));
    return stateOf({ setUp: this.setUp, log });
  }

  private look(square: Square): Seen {
    const { dealt } = this;
    return seenOf(dealt.variant.look?.(dealt, square) ?? 'covered');
  }

  /** Once all the specials or all the mines are found, no other square is one. */
  private useTotals(): void {
    const { options } = this;
    let found = 0;
    for (const option of options) if (option === mine) found++;
    const spent = (this.specialsLeft === 0 ? special : 0) | (found === this.sight.mines ? mine : 0);
    for (let square = 0; spent && square < options.length; square++)
      if (!isDecided(options[square])) options[square] &= ~spent;
  }

  private openSafe(): boolean {
    const { options, seen, safeLeft } = this;
    for (let square = 0; square < options.length; square++)
      if (!(options[square] & mine) && seen[square] === unseen) this.open(square);
    return this.safeLeft < safeLeft;
  }

  private open(square: Square): void {
    if (this.seen[square] !== unseen) return;
    const { type, shows } = (this.seen[square] = this.look(square));
    this.options[square] = type === 'special' ? special : empty;
    this.safeLeft--;
    if (type === 'special') this.specialsLeft--;
    else if (shows === 0) forEachNeighbour(this.sight, square, (near) => this.open(near));
  }
}
