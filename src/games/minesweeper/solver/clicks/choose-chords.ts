import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { neighbours, type Grid, type Square } from '../../rules/grid';
import { ChordPlan } from './chord-plan';
import type { Survey } from './survey';

/** Work is counted in squares looked at, not in time, so that every machine finds the same answer. */
const workForEachNumber = 500;
const mostRounds = 16;
const mostWork = 12_000_000;
/** The chance of taking a step that costs one click, as a round begins and as it ends. */
const hottest = 0.08;
const coldest = 0.002;

/**
 * The numbers to chord on, by simulated annealing, costing no more than those `given`. A round gets
 * some parts of the board right and others wrong, so the best plan takes from it part by part.
 */
export function chooseChords(
  grid: Grid,
  survey: Survey,
  given: readonly Square[],
  advance: (fraction: number) => void,
): Square[] {
  const numbers = [...survey.chords.keys()];
  const [best, trial] = [new ChordPlan(grid, survey), new ChordPlan(grid, survey)];
  for (const square of given) best.toggle(square);
  const random = xoroshiro128plus(1);
  const work = Math.min(workForEachNumber * numbers.length, mostWork);
  for (let round = 0; round < mostRounds && trial.work < mostWork; round++) {
    anneal(trial, numbers, work, random);
    const differences = numbers.filter((square) => best.has(square) !== trial.has(square));
    for (const part of partsOf(grid, differences)) toggleUnlessDearer(best, part);
    advance(Math.min(1, Math.max((round + 1) / mostRounds, trial.work / mostWork)));
  }
  return numbers.filter((square) => best.has(square));
}

function anneal(
  plan: ChordPlan,
  numbers: readonly Square[],
  work: number,
  random: RandomGenerator,
): void {
  for (const end = plan.work + work; plan.work < end;) {
    const left = (end - plan.work) / work;
    const chance = coldest + (hottest - coldest) * left * left;
    for (const square of numbers) {
      const luck = (random.next() >>> 8) / 2 ** 24;
      let allowance = 0;
      for (let bar = chance; luck < bar; bar *= chance) allowance++;
      if (plan.costsAtMost(square, allowance)) plan.toggle(square);
    }
  }
}

function toggleUnlessDearer(plan: ChordPlan, squares: readonly Square[]): void {
  let cost = 0;
  for (const square of squares) {
    cost += plan.costOfToggling(square);
    plan.toggle(square);
  }
  if (cost > 0) for (const square of squares) plan.toggle(square);
}

/** Chords within two squares of each other can share a flag or an island square, so go together. */
function partsOf(grid: Grid, squares: readonly Square[]): Square[][] {
  const left = new Set(squares);
  const parts: Square[][] = [];
  for (const first of left) {
    left.delete(first);
    const part = [first];
    for (const square of part) {
      const around = neighbours(grid, square);
      const near = [...around, ...around.flatMap((next) => neighbours(grid, next))];
      part.push(...near.filter((other) => left.delete(other)));
    }
    parts.push(part);
  }
  return parts;
}
