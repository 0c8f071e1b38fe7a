/** Shares the mines between the regions and the unseen squares, as `odds/share-mines` does, but in plain numbers and one reused buffer. */
import type { Budget } from '../odds/count-layouts';
import { writeChances, type LayoutGraph } from './layout-graph';

export interface Counted {
  graph: LayoutGraph;
  /** Only the graph's ends with this many watched mines count. */
  watched: number;
  /** The number of layouts with `least` mines, and with each more. */
  least: number;
  counts: number[];
}

let buffer = new Float64Array(1024);

/** Writes the regions' chances. A weight of 1 stands for e to the `scale` layouts. */
export function weigh(
  regions: readonly Counted[],
  { unseen, mines, scale }: { unseen: number; mines: number; scale: number },
  chances: number[],
  budget: Budget,
): { weight: number; unseenChance: number } {
  let [spare, span] = [mines, 1];
  for (const { least, counts } of regions) {
    spare -= least;
    span += counts.length - 1;
  }
  if (buffer.length < span * (regions.length + 3))
    buffer = new Float64Array(2 * span * (regions.length + 3));
  const rows = buffer;

  // Row r: the layouts of the first r regions, by how many mines they hold over their least.
  let length = 1;
  rows[0] = 1;
  for (let r = 0; r < regions.length; r++) {
    const { counts } = regions[r];
    const into = (r + 1) * span;
    for (let k = 0; k < length + counts.length - 1; k++) rows[into + k] = 0;
    for (let n = 0; n < counts.length; n++)
      for (let k = 0; k < length; k++) rows[into + k + n] += rows[r * span + k] * counts[n];
    length += counts.length - 1;
  }

  // The weight of the rest of the board, by the same number, and of all but one region.
  const rest = (regions.length + 1) * span;
  const worth = rest + span;
  let weight = 0;
  let unseenMines = 0;
  for (let k = 0; k < span; k++) {
    rows[rest + k] = Math.exp(logChoices(unseen, spare - k) - scale);
    weight += rows[rest - span + k] * rows[rest + k];
    unseenMines += rows[rest - span + k] * rows[rest + k] * (spare - k);
  }

  for (let r = regions.length - 1; r >= 0 && weight > 0; r--) {
    const { graph, watched, least, counts } = regions[r];
    length -= counts.length - 1;
    for (let n = 0; n < counts.length; n++) {
      let sum = 0;
      for (let k = 0; k < length; k++) sum += rows[r * span + k] * rows[rest + k + n];
      rows[worth + n] = sum / weight;
    }
    for (let k = 0; k < length; k++) {
      let sum = 0;
      for (let n = 0; n < counts.length; n++) sum += counts[n] * rows[rest + k + n];
      rows[rest + k] = sum;
    }
    writeChances(graph, watched, rows, worth - least, chances);
    budget.work -= graph.edges.length / 2 + 3 * length * counts.length + 50;
  }
  const chance = unseen > 0 ? unseenMines / weight / unseen : 1;
  return { weight, unseenChance: chance > 1 - 1e-9 ? 1 : chance };
}

const logFactorials = [0];

export function logChoices(of: number, chosen: number): number {
  if (chosen < 0 || chosen > of) return -Infinity;
  for (let n = logFactorials.length; n <= of; n++)
    logFactorials.push(logFactorials[n - 1] + Math.log(n));
  return logFactorials[of] - logFactorials[chosen] - logFactorials[of - chosen];
}
