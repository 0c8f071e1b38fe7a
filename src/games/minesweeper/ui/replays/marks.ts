import type { Guess } from '../../solver/review';
import { perCentOf } from '../help/help-words';
import type { WatchedGame } from './watched-game.svelte';

/** Something on the time line. */
export interface Mark {
  type: 'forced' | 'needless' | 'pause';
  /** How many entries of the log come before it. */
  entry: number;
  time: number;
  words: string;
  /** The chance of a mine, in per cent. */
  odds?: string;
}

const pausesMarked = 3;
const shortestPause = 1000;

export function marksOf(
  { recording: { log }, turns, start }: WatchedGame,
  guesses: readonly Guess[],
): Mark[] {
  const played = turns.filter((entry) => log[entry].time >= start);
  const pauses = played
    .slice(1)
    .map((entry, n) => ({ after: played[n], length: log[entry].time - log[played[n]].time }))
    .filter(({ length }) => length >= shortestPause)
    .sort((a, b) => b.length - a.length)
    .slice(0, pausesMarked)
    .map(({ after, length }): Mark => {
      return {
        type: 'pause',
        entry: after + 1,
        time: log[after].time,
        words: `Pause of ${(length / 1000).toFixed(1)} s`,
      };
    });
  const guessed = guesses.flatMap(({ entry, verdict }): Mark[] => {
    if (!('chance' in verdict)) return [];
    const odds = Number.isNaN(verdict.chance) ? undefined : perCentOf(verdict.chance);
    const words = `${verdict.type === 'forced' ? 'Forced' : 'Needless'} guess${odds ? `, ${odds}%` : ''}`;
    return [{ type: verdict.type, entry, time: log[entry].time, words, odds }];
  });
  return [...pauses, ...guessed].sort((a, b) => a.entry - b.entry);
}
