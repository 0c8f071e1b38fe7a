/**
 * Shares the mines between the regions and the unseen squares. The numbers of layouts run to
 * thousands of digits on a large board, so this works with their logarithms.
 */
import { ImpossibleError } from '../puzzle';
import { chanceOf, faintest, type Counted } from './count-layouts';

export interface Shares {
  /** For each region, and each of its numbers of mines, the weight of the rest of the board. */
  worths: number[][];
  unseenOdds: number;
}

export function shareMines(
  regions: Counted[],
  unseen: number,
  mines: number,
  tilt: number,
): Shares {
  const spare = mines - regions.reduce((sum, { least }) => sum + least, 0);
  // A region with a fixed number of mines has no say in the others.
  const varying = regions.filter(({ weights }) => weights.length > 1);
  const logs = varying.map(({ weights }) => weights.map(Math.log));

  // `reached[r][k]`: the weight of the first r regions holding k of the spare mines.
  const reached = [[0]];
  for (const weights of logs) reached.push(convolved(reached[reached.length - 1], weights));
  const total = reached[logs.length];
  let rest = unseenWeights(unseen, spare, total.length, tilt);

  const ending = scaled(total.map((weight, k) => weight + rest[k]));
  if (!ending.some((weight) => weight > 0)) throw new ImpossibleError();
  const mined = ending.reduce((sum, weight, k) => sum + weight * (spare - k), 0);
  const safe = ending.reduce((sum, weight, k) => sum + weight * (unseen - spare + k), 0);

  const worths = new Map<Counted, number[]>();
  for (let r = logs.length - 1; r >= 0; r--) {
    const later = rest;
    worths.set(varying[r], scaled(logs[r].map((_, own) => logOfSum(reached[r], later, own))));
    rest = reached[r].map((_, k) => logOfSum(logs[r], later, k));
  }
  return {
    worths: regions.map((region) => worths.get(region) ?? [1]),
    unseenOdds: chanceOf(mined, safe),
  };
}

/** The ways to put what is left under the unseen squares, with the regions' tilt taken off again. */
function unseenWeights(unseen: number, spare: number, length: number, tilt: number): number[] {
  let ways = 0;
  return Array.from({ length }, (_, taken) => {
    const left = spare - taken;
    if (left < 0 || left > unseen) return -Infinity;
    const weight = ways;
    ways += Math.log(left / (unseen - left + 1) / tilt);
    return weight;
  });
}

function convolved(a: number[], b: number[]): number[] {
  const backwards = b.toReversed();
  return Array.from({ length: a.length + b.length - 1 }, (_, k) =>
    logOfSum(backwards, a, k - b.length + 1),
  );
}

/** The logarithm of the sum of `a[n]` times `b[n + shift]`, given their logarithms. */
function logOfSum(a: number[], b: number[], shift: number): number {
  const [from, to] = [Math.max(0, -shift), Math.min(a.length, b.length - shift)];
  let most = -Infinity;
  for (let n = from; n < to; n++) most = Math.max(most, a[n] + b[n + shift]);
  if (most === -Infinity) return most;
  let sum = 0;
  for (let n = from; n < to; n++) sum += Math.exp(a[n] + b[n + shift] - most);
  return most + Math.log(sum);
}

function scaled(logs: number[]): number[] {
  const most = Math.max(...logs);
  return logs.map((log) => (log === -Infinity ? 0 : Math.max(Math.exp(log - most), faintest)));
}
