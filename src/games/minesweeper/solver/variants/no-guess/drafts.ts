import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { shuffled, someOf } from '../../../../../lib/chance';
import { possibleLies } from '../../../rules/annoying/annoyances';
import { coveredField, layMines } from '../../../rules/field';
import { allSquares, neighbours, type Square } from '../../../rules/grid';
import { placeMines } from '../../../rules/layout';
import type { FieldSize } from '../../../rules/levels';
import type { FieldMove } from '../../../rules/moves';
import type { SetUp } from '../../../rules/set-up';
import { specialsOf, stages, type Stage } from '../../../rules/stages/stages';
import { empty, mine, special } from '../odds/options';

/** A board whose mines and specials can still be moved about. */
export interface Draft {
  /** What each square holds. */
  readonly contents: Uint8Array;
  readonly specials: number;
  /** Whether it keeps the rules of its kind, as it now stands. */
  isLawful(): boolean;
  /** The moves that lay it out. They change only as far as its contents do. */
  moves(): FieldMove[];
}

/** A draft of Stages or Annoying, with nothing on the spared squares. */
export function draftOf(setUp: SetUp, spared: readonly Square[], random: RandomGenerator): Draft {
  const { size } = setUp;
  const contents = new Uint8Array(size.width * size.height).fill(empty);
  for (const square of placeMines(size, spared, random)) contents[square] = mine;
  return setUp.kind === 'annoying'
    ? withLies(size, contents, setUp.annoyances.rates.lies, random)
    : withSpecials(stages[Number(setUp.level) - 1], contents, spared, random);
}

function holding(contents: Uint8Array, content: number): Square[] {
  const squares: Square[] = [];
  contents.forEach((held, square) => held === content && squares.push(square));
  return squares;
}

function withSpecials(
  stage: Stage,
  contents: Uint8Array,
  spared: readonly Square[],
  random: RandomGenerator,
): Draft {
  const kinds = shuffled(specialsOf(stage), random);
  const isBesideMine = (square: Square): boolean =>
    neighbours(stage.size, square).some((near) => contents[near] === mine);
  const places = holding(contents, empty).filter(
    (square) => isBesideMine(square) && !spared.includes(square),
  );
  for (const square of someOf(places, kinds.length, random)) contents[square] = special;
  return {
    contents,
    specials: kinds.length,
    isLawful: () => holding(contents, special).filter(isBesideMine).length === kinds.length,
    moves: () => [
      { type: 'lay', mines: holding(contents, mine) },
      { type: 'place', specials: holding(contents, special).map((at, n) => [at, kinds[n]]) },
    ],
  };
}

/** Chance is drawn once for every square, so that moving a mine leaves the other lies as they were. */
function withLies(
  size: FieldSize,
  contents: Uint8Array,
  rate: number,
  random: RandomGenerator,
): Draft {
  const queue = shuffled(allSquares(size), random);
  // A number has two, three or four lies, and each of those divides twelve.
  const draws = queue.map(() => uniformInt(random, 0, 11));
  function moves(): FieldMove[] {
    const mines = holding(contents, mine);
    const field = coveredField(size);
    layMines(field, mines);
    const numbered = queue.filter((at) => field.numbers[at] > 0 && contents[at] === empty);
    const liars = numbered.slice(0, Math.round((numbered.length * rate) / 100));
    const lies = liars.map((at): [Square, number] => {
      const wrong = possibleLies(field.numbers[at]);
      return [at, wrong[draws[at] % wrong.length]];
    });
    return [
      { type: 'lay', mines },
      { type: 'lie', lies },
    ];
  }
  return { contents, specials: 0, isLawful: () => true, moves };
}
