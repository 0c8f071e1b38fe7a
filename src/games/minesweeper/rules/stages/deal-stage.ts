import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { someOf } from '../../../../lib/chance';
import { neighbours, type Grid, type Square } from '../grid';
import { placeMines } from '../layout';
import { specialsOf, type Special, type Stage } from './stages';

export interface StageLayout {
  mines: Square[];
  specials: [Square, Special][];
}

/** About one deal in three is fair on the hardest stages, so dealing again soon ends. */
export function dealStage(stage: Stage, first: Square, random: RandomGenerator): StageLayout {
  const { size } = stage;
  const kinds = specialsOf(stage);
  for (;;) {
    const mines = placeMines(size, [first], random);
    const beside = new Set(mines.flatMap((mine) => neighbours(size, mine)));
    for (const taken of [first, ...mines]) beside.delete(taken);
    const places = someOf([...beside], kinds.length, random);
    if (places.length < kinds.length || hasCoinToss(size, mines, places)) continue;
    return { mines, specials: places.map((place, n) => [place, kinds[n]]) };
  }
}

/** Swapping a bomb with a special changes no number, so only a change of colour can give it away. */
function hasCoinToss(grid: Grid, mines: Square[], specials: Square[]): boolean {
  const taken = new Set([...mines, ...specials]);
  const numbersAround = (square: Square): Square[] =>
    neighbours(grid, square).filter((n) => !taken.has(n));
  const specialsBeside = new Uint8Array(grid.width * grid.height);
  for (const number of specials.flatMap(numbersAround)) specialsBeside[number]++;

  return mines
    .map(numbersAround)
    .some(
      (nearMine) =>
        nearMine.every((number) => specialsBeside[number] > 0) &&
        specials.some((special) =>
          numbersAround(special).every(
            (number) => specialsBeside[number] > 1 || nearMine.includes(number),
          ),
        ),
    );
}
