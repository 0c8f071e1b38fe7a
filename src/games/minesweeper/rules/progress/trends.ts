import { bbbvPerSecond, efficiency } from '../figures';
import { levelIdOf, oldestFirst, type GameFigures, type LossCause } from './game-figures';

export const measures = ['time', 'rate', 'efficiency'] as const;
export type Measure = (typeof measures)[number];

/** The games of one `kind/level` that count, oldest first. */
export function gamesAt(level: string, games: Iterable<GameFigures>): GameFigures[] {
  return [...games].filter((game) => !game.aside && levelIdOf(game) === level).sort(oldestFirst);
}

/** Of each win, oldest first: seconds, 3BV/s or per cent. `tallied` are the times in the tally. */
export function trendOf(
  measure: Measure,
  games: readonly GameFigures[],
  tallied: readonly number[],
): number[] {
  const wins = games.filter(({ won }) => won);
  if (measure === 'rate') return wins.flatMap((win) => bbbvPerSecond(win) ?? []);
  if (measure === 'efficiency') return wins.map((win) => 100 * efficiency(win));
  const times = wins.map(({ milliseconds }) => milliseconds);
  return withTallied(times, tallied).map((time) => time / 1000);
}

/** A tally may hold the times of recent wins whose replays went before any figures were kept. */
function withTallied(times: number[], tallied: readonly number[]): number[] {
  const earlier = [...times];
  for (const time of tallied) {
    const place = earlier.lastIndexOf(time);
    if (place >= 0) earlier.splice(place, 1);
  }
  return earlier.length + tallied.length > times.length ? [...earlier, ...tallied] : times;
}

/** How many wins to average, so that the line is smooth but still follows them. */
export function spanFor(wins: number): number {
  if (wins > 500) return 100;
  return wins > 50 ? 12 : 5;
}

/** The mean of each run of `span` values. The first is that of the run ending at `span - 1`. */
export function rollingAverages(values: readonly number[], span: number): number[] {
  let sum = 0;
  return values.flatMap((value, place) => {
    sum += value - (place < span ? 0 : values[place - span]);
    return place < span - 1 ? [] : sum / span;
  });
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** Those played on the same local date as `now`. */
export function gamesOnDay(games: readonly GameFigures[], now: number): GameFigures[] {
  const [from, to] = [0, 24].map((hour) => new Date(now).setHours(hour, 0, 0, 0));
  return games.filter(({ date }) => date >= from && date < to);
}

export function lossesByCause(games: readonly GameFigures[]): Record<LossCause, number> {
  const losses = { forced: 0, needless: 0, blunder: 0 };
  for (const { cause } of games) if (cause) losses[cause]++;
  return losses;
}
