import { matches, type Card } from './cards';
import type { Recording } from './game';

export interface PlayerStatistics {
  /** For each pair taken, the attempts that all the players had made by then. Its length is the score. */
  foundAt: number[];
  /** The player's own attempts at each pair, counting the one that found it. Later misses wait for the next. */
  attemptsByPair: number[];
  /** Misses made although a match for the first card had been shown. */
  missedMatches: number;
}

export interface Statistics {
  /** By seat. */
  players: PlayerStatistics[];
  attempts: number;
  /** It rises each time the last player misses. */
  turns: number;
}

/** An attempt is two cards turned, and counts once they have been taken or turned back. */
export function statisticsOf({ setUp: { layout, players: seats }, moves }: Recording): Statistics {
  const players = seats.map((): PlayerStatistics => ({
    foundAt: [],
    attemptsByPair: [],
    missedMatches: 0,
  }));
  const sinceLastPair = seats.map(() => 0);
  const shown = new Set<Card>();
  const up: Card[] = [];
  let attempts = 0;
  let misses = 0;

  for (const move of moves) {
    if (move.type === 'turn') {
      up.push(move.card);
      continue;
    }
    const [first, second] = up.splice(0);
    const seat = misses % seats.length;
    const player = players[seat];
    attempts++;
    sinceLastPair[seat]++;
    if (move.type === 'take') {
      player.foundAt.push(attempts);
      player.attemptsByPair.push(sinceLastPair[seat]);
      sinceLastPair[seat] = 0;
      shown.delete(first);
      shown.delete(second);
    } else {
      if ([...shown].some((card) => card !== first && matches(layout[card], layout[first]))) {
        player.missedMatches++;
      }
      shown.add(first).add(second);
      misses++;
    }
  }
  return { players, attempts, turns: Math.floor(misses / seats.length) };
}

export function attemptsPerPair({ attemptsByPair }: PlayerStatistics): number | undefined {
  if (attemptsByPair.length === 0) return undefined;
  return attemptsByPair.reduce((sum, attempts) => sum + attempts) / attemptsByPair.length;
}

export function worstCase({ attemptsByPair }: PlayerStatistics): number | undefined {
  return attemptsByPair.length > 0 ? Math.max(...attemptsByPair) : undefined;
}
