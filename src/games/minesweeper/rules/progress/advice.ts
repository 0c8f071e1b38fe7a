import type { GameFigures } from './game-figures';
import { lossesByCause, sumOf } from './trends';

/** What to work on, and the evidence. */
export type Advice =
  | { topic: 'tooFew'; needed: number }
  | { topic: 'blunder' | 'needless' | 'forced'; count: number; games: number }
  | { topic: 'wasted' | 'clicks'; share: number }
  | { topic: 'finishing' | 'speed' };

const [fewestGames, recentGames] = [5, 50];
/** As shares of the games, of the clicks, and of ZiNi. */
const tolerated = { mistakes: 0.2, forced: 0.4, wasted: 0.15, extraClicks: 0.5 };

/** Losing needlessly costs more than any slowness, so it comes first. `all` is oldest first. */
export function adviceFor(all: readonly GameFigures[]): Advice {
  if (all.length < fewestGames) return { topic: 'tooFew', needed: fewestGames - all.length };
  const recent = all.slice(-recentGames);
  const games = recent.length;
  const losses = lossesByCause(recent);
  if (losses.blunder + losses.needless > tolerated.mistakes * games) {
    const topic = losses.blunder > losses.needless ? 'blunder' : 'needless';
    return { topic, count: losses[topic], games };
  }

  const wasted = shareOf(recent, 'wasted', 'clicks');
  if (wasted > tolerated.wasted) return { topic: 'wasted', share: wasted };
  const measured = recent.filter(({ won, zini }) => won && zini);
  const extra = shareOf(measured, 'clicks', 'zini') - 1;
  if (extra > tolerated.extraClicks) return { topic: 'clicks', share: extra };
  if (losses.forced > tolerated.forced * games)
    return { topic: 'forced', count: losses.forced, games };
  return { topic: 2 * recent.filter(({ won }) => won).length < games ? 'finishing' : 'speed' };
}

type Count = 'wasted' | 'clicks' | 'zini';

function shareOf(games: readonly GameFigures[], part: Count, whole: Count): number {
  const total = (count: Count): number => sumOf(games.map((game) => game[count] ?? 0));
  return total(part) / Math.max(1, total(whole));
}
