/**
 * Counts a region's layouts box by box. Partial layouts that leave every clue needing the same are
 * one state, which holds their weight for each number of mines. A second pass, backwards, gives
 * each box its odds. Only ratios within a step matter, so each step is rescaled and none overflows.
 */
import { ImpossibleError } from '../puzzle';
import type { Box } from './regions';

interface State {
  needs: number[];
  /** The fewest and most mines that reach it. */
  least: number;
  most: number;
  /** By mines so far: the weight of the ways here, and then of the ways on from here. */
  before: number[];
  after: number[];
  /** The states that putting `fewest`, and each more, in the next box lead to. */
  fewest: number;
  next: State[];
  sameHash: State | undefined;
}

export interface Counted {
  boxes: Box[];
  steps: State[][];
  least: number;
  /** For `least` mines and each more. Every mine has multiplied its layout's weight by the tilt. */
  weights: number[];
}

export interface Budget {
  work: number;
}

/** What is possible never rounds to nothing, so a certain square is truly certain. */
export const faintest = 1e-140;
const mostStates = 100_000;

/** Gives nothing if the budget runs out. */
export function countLayouts(boxes: Box[], tilt: number, budget: Budget): Counted | undefined {
  const slotCount = assignSlots(boxes);
  const start = stateOf(zeros(slotCount), 0, 0, undefined);
  start.before = [1];
  const steps = [[start]];
  for (const box of boxes) {
    const states = steps[steps.length - 1];
    const next = followingStates(states, box);
    if (next.length === 0) throw new ImpossibleError();
    for (const state of next) budget.work -= slotCount + 2 * (state.most - state.least + 1);
    if (budget.work < 0 || next.length > mostStates) return undefined;
    for (const state of next) state.before = zeros(state.most - state.least + 1);
    for (const { least, before, fewest, next: targets } of states) {
      for (let n = 0; n < targets.length; n++) {
        const ways = waysToPut(fewest + n, box, tilt);
        const into = targets[n].before;
        const offset = least + fewest + n - targets[n].least;
        for (let k = 0; k < before.length; k++) into[k + offset] += before[k] * ways;
      }
    }
    if (steps.push(next) % stepsBetweenRescaling === 0) rescale(next, 'before');
  }
  const [{ least, before }] = steps[boxes.length];
  return { boxes, steps, least, weights: before };
}

/** `worth` is, for each of the region's `weights`, the weight of the rest of the board. */
export function writeOdds(
  { boxes, steps }: Counted,
  worth: number[],
  tilt: number,
  odds: Float64Array,
): void {
  steps[boxes.length][0].after = worth;
  for (let step = boxes.length - 1; step >= 0; step--) {
    const box = boxes[step];
    let [mined, safe] = [0, 0];
    for (const state of steps[step]) {
      const { least, before, fewest, next } = state;
      const after = (state.after = zeros(before.length));
      for (let n = 0; n < next.length; n++) {
        const ways = waysToPut(fewest + n, box, tilt);
        const onward = next[n].after;
        const offset = least + fewest + n - next[n].least;
        let weight = 0;
        for (let k = 0; k < before.length; k++) {
          after[k] += ways * onward[k + offset];
          weight += before[k] * ways * onward[k + offset];
        }
        mined += weight * (fewest + n);
        safe += weight * (box.squares.length - fewest - n);
      }
    }
    if (step % stepsBetweenRescaling === 0) rescale(steps[step], 'after');
    for (const square of box.squares) odds[square] = chanceOf(mined, safe);
  }
}

/** Exactly 0 or 1 only if the other side has no weight at all. */
export function chanceOf(mined: number, safe: number): number {
  if (mined === 0 || safe === 0) return mined === 0 ? 0 : 1;
  return Math.min(Math.max(mined / (mined + safe), Number.MIN_VALUE), 1 - Number.EPSILON);
}

const stepsBetweenRescaling = 4;

function rescale(states: State[], side: 'before' | 'after'): void {
  let most = 0;
  for (const state of states) for (const weight of state[side]) if (weight > most) most = weight;
  for (const { [side]: weights } of states) {
    for (let k = 0; k < weights.length; k++)
      if (weights[k] > 0) weights[k] = Math.max(weights[k] / most, faintest);
  }
}

function waysToPut(mines: number, { squares }: Box, tilt: number): number {
  let ways = 1;
  for (let put = 0; put < mines; put++) ways *= (tilt * (squares.length - put)) / (put + 1);
  return ways;
}

/** A finished clue needs nothing more, so the next to begin can take its slot. */
export function assignSlots(boxes: Box[]): number {
  const free: number[] = [];
  let count = 0;
  for (const { clues } of boxes) {
    for (const clue of clues) if (clue.unordered++ === 0) clue.slot = free.pop() ?? count++;
    for (const clue of clues) if (clue.unordered === clue.boxes.length) free.push(clue.slot);
  }
  return count;
}

function followingStates(states: State[], { clues, squares }: Box): State[] {
  // A clue's need moves into the states when its first box is reached.
  for (const clue of clues) clue.room -= squares.length;
  const next: State[] = [];
  const byHash = new Map<number, State>();
  for (const state of states) {
    const needs = state.needs.slice();
    let [fewest, most] = [0, squares.length];
    for (const { slot, need, room } of clues) {
      const wanted = (needs[slot] += need);
      fewest = Math.max(fewest, wanted - room);
      most = Math.min(most, wanted);
    }
    state.fewest = fewest;
    for (let mines = fewest; mines <= most; mines++) {
      for (const { slot } of clues) needs[slot] -= mines === fewest ? fewest : 1;
      let hash = 0;
      for (const need of needs) hash = (hash * 11 + need) & 0x3fffffff;
      const first = byHash.get(hash);
      let target = first;
      while (target && !areEqual(target.needs, needs)) target = target.sameHash;
      if (!target) {
        target = stateOf(
          mines < most ? needs.slice() : needs,
          state.least + mines,
          state.most + mines,
          first,
        );
        byHash.set(hash, target);
        next.push(target);
      }
      target.least = Math.min(target.least, state.least + mines);
      target.most = Math.max(target.most, state.most + mines);
      state.next.push(target);
    }
  }
  for (const clue of clues) clue.need = 0;
  return next;
}

const none: number[] = [];

function stateOf(needs: number[], least: number, most: number, sameHash: State | undefined): State {
  return { needs, least, most, before: none, after: none, fewest: 0, next: [], sameHash };
}

function areEqual(a: number[], b: number[]): boolean {
  for (let n = 0; n < a.length; n++) if (a[n] !== b[n]) return false;
  return true;
}

function zeros(length: number): number[] {
  const list: number[] = [];
  while (list.length < length) list.push(0);
  return list;
}
