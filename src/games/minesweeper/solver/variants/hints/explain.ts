import { cornerOf, neighbours, type Square } from '../../../rules/grid';
import { deduction, type Deduction, type Witness } from '../../hints/deduction';
import { byPairs } from '../../hints/simple-deductions';
import { constraintsOf, type Constraint } from '../odds/constraints';
import { waysToMeet } from '../odds/narrow';
import { certainChance, mine, optionsOf, special, specialsLeft } from '../odds/options';
import { isClue, type Sight } from '../sight';
import type { Reason } from './reason';
import { smallestGroup } from './smallest-group';

/** The constraints that are left once some mines are taken as proved. */
class Evidence {
  private readonly options: Uint8Array;
  private readonly constraints: Constraint[];

  constructor(
    private readonly sight: Sight,
    proved: readonly Square[],
  ) {
    this.options = optionsOf(sight);
    for (const square of proved) this.options[square] = mine;
    this.constraints = constraintsOf(sight, this.options).constraints;
  }

  singles(): Reason[] {
    return this.constraints.flatMap((constraint) => {
      const { squares } = constraint;
      // One constraint treats all its squares alike.
      const chance = certainChance(waysToMeet(constraint, squares, this.options).usable[0]);
      return Number.isNaN(chance) ? [] : this.reason('single', chance, squares, [constraint]);
    });
  }

  pairs(): Reason[] {
    const plain = this.constraints.filter(({ type }) => type === 'plain');
    return byPairs(this.witnessesOf(plain)).map((pair) => this.withGrounds(pair, []));
  }

  group(squares: readonly Square[]): Reason | undefined {
    const group = smallestGroup(this.constraints, this.options, squares);
    if (!group) return undefined;
    const { square, options, constraints } = group;
    const found = this.reason('group', certainChance(options), [square], constraints);
    return { ...found, areSpecials: options === special };
  }

  total(square: Square, chance: number): Reason {
    const provedMines = [...this.options.keys()].filter((one) => this.options[one] === mine);
    const minesLeft = this.sight.mines - provedMines.length;
    return { ...this.reason('total', chance, [square], this.constraints), provedMines, minesLeft };
  }

  private reason(
    by: Deduction['by'],
    chance: number,
    squares: readonly Square[],
    constraints: readonly Constraint[],
  ): Reason {
    const witnesses = this.witnessesOf(constraints);
    const found = deduction(by, chance === 1 ? 'mines' : 'safe', squares, witnesses);
    return this.withGrounds(found, constraints);
  }

  private withGrounds(found: Deduction, constraints: readonly Constraint[]): Reason {
    const { sight } = this;
    return {
      ...found,
      grounds: (['yellow', 'lie', 'special'] as const).filter((ground) =>
        constraints.some(({ type }) => type === ground),
      ),
      specialsLeft: specialsLeft(sight),
      isRecalled: found.witnesses.some(({ at }) => sight.covered.includes(at)),
    };
  }

  private witnessesOf(constraints: readonly Constraint[]): Witness[] {
    const { sight, options } = this;
    return constraints
      .filter(({ at }) => isClue(sight.seen[at]))
      .map(({ at, squares }) => {
        const { shows } = sight.seen[at];
        const around = neighbours(sight, at);
        const provedMines = around.filter((square) => options[square] === mine);
        const found = around.filter((square) => options[square] === special).length;
        return { at, shows, needs: shows - provedMines.length - found, squares, provedMines };
      });
  }
}

/** The easiest reason for any of the wanted squares, all of which are certain and were never seen. */
export function explainInSight(
  sight: Sight,
  chances: Float64Array,
  flags: readonly Square[],
  wanted: readonly Square[],
  near: Square,
): Reason | undefined {
  if (wanted.length === 0) return undefined;
  const from = cornerOf(sight, near);
  function distance(square: Square): number {
    const { x, y } = cornerOf(sight, square);
    return Math.hypot(x - from.x, y - from.y);
  }
  // A safe square gets the game further than a mine does.
  const byUse = wanted.toSorted((a, b) => chances[a] - chances[b] || distance(a) - distance(b));
  const ranks = new Map(byUse.map((square, rank) => [square, rank]));
  const rankOf = ({ squares }: Reason): number =>
    Math.min(...squares.map((square) => ranks.get(square) ?? Infinity));
  const best = (found: Reason[]): Reason | undefined =>
    found
      .filter((one) => rankOf(one) < Infinity)
      .sort((a, b) => rankOf(a) - rankOf(b) || a.grounds.length - b.grounds.length)
      .at(0);

  const flagged = flags.filter((flag) => chances[flag] === 1);
  const singles = new Evidence(sight, flagged).singles();
  const easiest = best(singles);
  if (easiest) return easiest;

  // The mines that a single number gives away come before anything that rests on them.
  const givenAway = singles.flatMap(({ are, squares }) => (are === 'mines' ? squares : []));
  const evidence = new Evidence(sight, [...flagged, ...givenAway]);
  return (
    best(evidence.singles()) ??
    best(evidence.pairs()) ??
    evidence.group(byUse) ??
    evidence.total(byUse[0], chances[byUse[0]])
  );
}
