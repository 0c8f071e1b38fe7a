/** How good a position is, judged without trying any click in it. */
import type { Square } from '../../rules/grid';
import type { Box } from '../odds/regions';
import type { Outlook } from './outlook';

/** Only clicks that could tell something count. */
export interface NextClicks {
  /** How many are certainly safe. */
  safe: number;
  /** The three best chances of surviving a guess. */
  safeties: number[];
}

/** Fitted to the results of 45,000 Expert games, which the benchmark does not play. */
const fitted = { deadEnd: 0.58, base: 0.05, risk: 1.25, lackOfChoice: 0.72, mostLoss: 0.9 };

/** From 0 to 1. Each safe square may be a dead end, and if all are, a guess follows. */
export function promiseOf({ safe, safeties: [first, second, third] }: NextClicks): number {
  if (first === 1) return 1;
  const { deadEnd, base, risk, lackOfChoice, mostLoss } = fitted;
  const loss = base + risk * (1 - first) + lackOfChoice * (first - (second + third) / 2);
  return 1 - deadEnd ** safe * Math.min(mostLoss, loss);
}

export function nextClicksIn(outlook: Outlook): NextClicks {
  const safeties = [0, 0, 0];
  let [bestDead, safe] = [0, 0];
  for (const { graph } of outlook.regions) {
    for (const box of graph.boxes) {
      const safety = 1 - outlook.chanceAt(box.squares[0]);
      for (const square of box.squares) {
        if (safety <= safeties[2]) break;
        if (seemsDead(outlook, square, box)) bestDead = Math.max(bestDead, safety % 1);
        else if (safety === 1) safe++;
        else rank(safeties, safety);
      }
    }
  }
  for (let n = 0; n < 3 && n < outlook.known.unseen; n++) {
    if (outlook.unseenChance === 0) safe++;
    else rank(safeties, 1 - outlook.unseenChance);
  }
  safeties[0] ||= bestDead || 1;
  safeties[1] ||= bestDead || safeties[0];
  safeties[2] ||= safeties[1];
  return { safe, safeties };
}

function rank(best: number[], safety: number): void {
  let place = best.length;
  for (; place > 0 && best[place - 1] < safety; place--)
    if (place < best.length) best[place] = best[place - 1];
  if (place < best.length) best[place] = safety;
}

/** A quick test: its neighbours in doubt are none, or just the rest of one clue. */
function seemsDead(outlook: Outlook, square: Square, { clues }: Box): boolean {
  const around = outlook.known.undecided.around(square);
  let undecidedCount = 0;
  for (const near of around) {
    if (!outlook.isUndecided(near)) continue;
    if (!outlook.isSeen(near)) return false;
    undecidedCount++;
  }
  if (undecidedCount === 0) return true;
  return clues.some(({ squares }) => {
    const others = squares.filter((one) => one !== square && outlook.isUndecided(one));
    return others.length === undecidedCount && others.every((one) => around.includes(one));
  });
}
