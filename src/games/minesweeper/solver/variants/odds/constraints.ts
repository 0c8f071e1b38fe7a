/**
 * What the squares in sight say of the others. A constraint reads its squares in any order, keeping
 * a small tally, and then gives the layout a weight: 0 if it breaks a rule.
 */
import { possibleLies } from '../../../rules/annoying/annoyances';
import { forEachNeighbour, neighbours, type Square } from '../../../rules/grid';
import { isClue, type Seen, type Sight } from '../sight';
import { empty, isDecided, mine, special, type Options } from './options';

export interface Constraint {
  /** `special`: if `at` holds a special, a mine lies beside it. The others are numbers. */
  type: 'plain' | 'yellow' | 'lie' | 'special';
  at: Square;
  /** Those that were undecided when it was made. */
  squares: readonly Square[];
  /** The tally of the decided ones. */
  start: number;
  /** By final tally. One that is missing is 0. */
  weights: Readonly<Record<number, number | undefined>>;
}

/** A number's tally is its count of mines and specials, with this added if any is a special. */
const withSpecial = 16;
/** The tallies of a `special` constraint. */
const [untested, met, wantsMine] = [0, 1, 2];
/** With no more far squares than this, each is counted by itself, and nothing is estimated. */
const fewFar = 9;

export function tallyAfter(
  { type, at }: Constraint,
  tally: number,
  square: Square,
  content: number,
): number {
  if (type !== 'special')
    return content === empty ? tally : (tally + 1) | (content === special ? withSpecial : 0);
  if (tally === met) return met;
  if (square === at) return content === special ? wantsMine : met;
  return content === mine ? met : tally;
}

/** The true numbers that could lie behind this one. */
function truthsBehind(lie: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].filter((truth) => possibleLies(truth).includes(lie));
}

/** A 1 has two lies to choose from and a 4 has four, so any one lie is likelier to come from the 1. */
const lieWeights = Array.from({ length: 9 }, (_, lie) =>
  Object.fromEntries(truthsBehind(lie).map((truth) => [truth, 4 / possibleLies(truth).length])),
);

function numberWeights({ type, shows }: Seen): Constraint['weights'] {
  if (type === 'lie') return lieWeights[shows];
  return { [type === 'yellow' ? shows + withSpecial : shows]: 1 };
}

/** An estimate, from the density of the whole board, that so many squares hold at least one mine. */
export function chanceOfAnyMine({ mines, seen }: Sight, squares: number): number {
  return 1 - (1 - mines / seen.length) ** squares;
}

export interface Posed {
  constraints: Constraint[];
  /** The undecided squares that are counted one by one. */
  near: Square[];
  /** The rest, which no clue touches. They are all alike, and are in no constraint. */
  far: Square[];
}

export function constraintsOf(sight: Sight, options: Options): Posed {
  const { seen } = sight;
  const clues = new Set<Square>();
  const near: Square[] = [];
  const far: Square[] = [];
  let isTouched = false;
  const visit = (square: Square): void => {
    if (!isClue(seen[square])) return;
    clues.add(square);
    isTouched = true;
  };
  for (let square = 0; square < options.length; square++) {
    if (isDecided(options[square])) continue;
    isTouched = false;
    forEachNeighbour(sight, square, visit);
    (isTouched ? near : far).push(square);
  }
  if (far.length <= fewFar) near.push(...far.splice(0));
  const isFar = new Uint8Array(options.length);
  for (const square of far) isFar[square] = 1;

  function constraintAt(at: Square): Constraint {
    const { type } = seen[at];
    const around = neighbours(sight, at);
    if (type === 'plain' || type === 'yellow' || type === 'lie')
      return { type, at, squares: around, start: 0, weights: numberWeights(seen[at]) };
    const counted = around.filter((square) => !isFar[square]);
    const weights = {
      [met]: 1,
      [wantsMine]: chanceOfAnyMine(sight, around.length - counted.length),
    };
    return { type: 'special', at, squares: [at, ...counted], start: untested, weights };
  }

  const sites = [...clues, ...near.filter((square) => options[square] & special)];
  return { constraints: withoutDecided(sites.map(constraintAt), options), near, far };
}

/** Moves decided squares into the tallies, and drops the constraints that have no more to say. */
export function withoutDecided(constraints: readonly Constraint[], options: Options): Constraint[] {
  const left: Constraint[] = [];
  for (const constraint of constraints) {
    const { type, at, weights } = constraint;
    let { start } = constraint;
    const squares: Square[] = [];
    for (const square of constraint.squares) {
      if (isDecided(options[square]))
        start = tallyAfter(constraint, start, square, options[square]);
      else squares.push(square);
    }
    const isMet = type === 'special' && (start === met || !(options[at] & special));
    if (squares.length > 0 && !isMet) left.push({ type, at, squares, start, weights });
  }
  return left;
}

export function constraintsBySquare(constraints: readonly Constraint[]): Map<Square, Constraint[]> {
  const bySquare = new Map<Square, Constraint[]>();
  for (const constraint of constraints) {
    for (const square of constraint.squares)
      if (!bySquare.get(square)?.push(constraint)) bySquare.set(square, [constraint]);
  }
  return bySquare;
}
