import { bbbvPerSecond, efficiency } from '../rules/figures';
import { levelIdOf, oldestFirst, type GameFigures } from '../rules/progress/game-figures';
import type { PastGame } from './schemas';

export interface ListedGame extends PastGame {
  id: string;
  hasReplay: boolean;
  figures?: GameFigures;
}

export interface Listing {
  /** A `kind/level`, or empty for all. */
  level: string;
  result: 'all' | 'won' | 'flagless' | 'lost';
  order: 'newest' | 'oldest' | 'time' | 'rate' | 'efficiency';
}

/** Newest first. */
export function everyGame(
  past: ReadonlyMap<string, PastGame>,
  figures: ReadonlyMap<string, GameFigures>,
): ListedGame[] {
  const watchable = [...past].map(([id, game]) => ({
    ...game,
    id,
    hasReplay: true,
    figures: figures.get(id),
  }));
  const others = [...figures]
    .filter(([id]) => !past.has(id))
    .map(([id, game]) => ({ ...game, id, hasReplay: false, figures: game }));
  return [...watchable, ...others].sort((a, b) => oldestFirst(b, a));
}

export function listGames(games: readonly ListedGame[], listing: Listing): ListedGame[] {
  const { level, result, order } = listing;
  const wanted = games.filter(
    (game) => (level === '' || levelIdOf(game) === level) && endedSo(game, result),
  );
  if (order === 'newest') return wanted;
  if (order === 'oldest') return wanted.reverse();
  return wanted.sort((a, b) => rankOf(a) - rankOf(b) || merit(b, order) - merit(a, order));
}

/** In an order of merit, wins that count come first. A loss has only part of a board to its name. */
function rankOf({ won, aside }: ListedGame): number {
  if (!won) return 2;
  return aside ? 1 : 0;
}

function endedSo({ won, figures }: ListedGame, result: Listing['result']): boolean {
  return { all: true, won, flagless: won && figures?.flagless === true, lost: !won }[result];
}

function merit({ milliseconds, figures }: ListedGame, order: Listing['order']): number {
  if (order === 'time') return -milliseconds;
  if (!figures) return -1;
  return order === 'rate' ? (bbbvPerSecond(figures) ?? 0) : efficiency(figures);
}
