import { cornerOf, type Square } from '../../../rules/grid';
import type { Verdict } from '../../hints/verdict';
import { oddsInSight } from '../odds/odds';
import { isClue, type Sight } from '../sight';
import { explainInSight } from './explain';
import { byMemory } from './reason';

/** A safe square further off than this has nothing to do with the one that was opened. */
const closeBy = 3;

/** A chord is as risky as its riskiest square. Given the flags, it also finds the reasons. */
export function verdictInSight(
  sight: Sight,
  opened: readonly Square[],
  flags?: readonly Square[],
  { chances, isComplete } = oddsInSight(sight),
): Verdict {
  const { seen } = sight;
  const chance = Math.max(...opened.map((square) => chances[square]));
  if (chance === 0) return { type: 'certain' };
  // Opening a number that has been read already would have spared no guess.
  const unread = sight.covered.filter((square) => !isClue(seen[square]));
  const safe = unread.filter((square) => chances[square] === 0);
  if (safe.length === 0 && chance !== 1) {
    if (!isComplete) return { type: 'unknown' };
    const best = unread.reduce((least, square) => Math.min(least, chances[square]), 1);
    return { type: 'forced', chance, best };
  }
  if (!flags) return { type: 'needless', chance };

  const square = opened.find((one) => chances[one] === chance) ?? opened[0];
  if (chance === 1) {
    const mine =
      seen[square].type === 'mine'
        ? { ...byMemory([square]), are: 'mines' as const }
        : explainInSight(sight, chances, flags, [square], square);
    return { type: 'needless', chance, mine };
  }
  const { x, y } = cornerOf(sight, square);
  const close = safe.filter((one) => {
    const corner = cornerOf(sight, one);
    return Math.max(Math.abs(corner.x - x), Math.abs(corner.y - y)) <= closeBy;
  });
  const hidden = close.find((one) => seen[one].type === 'safe');
  const reason =
    hidden === undefined
      ? explainInSight(sight, chances, flags, close, square)
      : byMemory([hidden]);
  return { type: 'needless', chance, safe: reason };
}
