import type { Square } from '../../rules/grid';
import { oddsOf, type Odds } from '../odds/odds';
import { puzzleOf, type Position } from '../puzzle';
import { UndecidedPosition } from './undecided-position';
import { bestPlay } from './endgame';
import { partsOf } from './endgame-parts';
import { threatsIn, unavoidableChains } from './fifty-fifties';
import { Outlook } from './outlook';
import { bestRated } from './rate-guesses';
import type { BestGuess, Choice, Shunning } from './reason';

const lookAheadWork = 3_000_000;
const endgameWork = 3_000_000;
const mostEndgameLayouts = 1000;

/**
 * The square that is likeliest to win the game. Gives nothing if no square is in doubt or safe, or
 * the odds are too tangled to count.
 */
export function chooseGuess(
  position: Position,
  isShunned: Shunning = () => false,
  { chances, isComplete }: Odds = oddsOf(puzzleOf(position)),
): BestGuess | undefined {
  const puzzle = puzzleOf(position);
  const safest = safestOf(puzzle.covered, chances, isShunned);
  if (safest === undefined) return undefined;
  const least = chances[safest];
  if (least > 0 && !isComplete) return undefined;
  const outlook =
    least > 0 &&
    Outlook.of(new UndecidedPosition(position, puzzle, chances, { work: lookAheadWork }));
  const choice = (outlook && choose(outlook, safest, isShunned)) || {
    square: safest,
    why: 'safest',
  };
  return { ...choice, chance: chances[choice.square], least };
}

function safestOf(
  squares: readonly Square[],
  chances: Float64Array,
  isShunned: Shunning,
): Square | undefined {
  let best: Square | undefined;
  const cost = (square: Square): number => chances[square] + (isShunned(square) ? 1e-9 : 0);
  for (const square of squares)
    if (cost(square) < (best === undefined ? 1 : cost(best))) best = square;
  return best;
}

function choose(now: Outlook, safest: Square, isShunned: Shunning): Choice | undefined {
  const { undecided } = now.known;
  const threats = threatsIn(now);
  // A square that is a mine only in a 50/50 costs nothing that would not be lost later anyway.
  const tosses = [
    ...unavoidableChains(undecided).flat(),
    ...threats.flatMap(({ squares, chance }) =>
      squares.filter((square) => now.chanceAt(square) < chance / 2 + 1e-9),
    ),
  ];

  const budget = { work: endgameWork };
  const parts = partsOf(now).sort((a, b) => a.layoutCount - b.layoutCount);
  const plays = parts.flatMap((part) =>
    part.layoutCount <= mostEndgameLayouts
      ? (bestPlay(undecided, part, isShunned, budget) ?? [])
      : [],
  );
  const winChance =
    plays.length === parts.length
      ? plays.reduce((chance, play) => chance * play.winChance, 1)
      : undefined;

  const exact = [...tosses, ...plays.map(({ square }) => square)];
  const square = exact.find((one) => !isShunned(one)) ?? exact.at(0);
  if (square === undefined) return bestRated(now, safest, threats, isShunned);
  if (tosses.includes(square)) return { square, why: 'fiftyFifty', winChance };
  return { square, why: winChance === undefined ? 'island' : 'endgame', winChance };
}
