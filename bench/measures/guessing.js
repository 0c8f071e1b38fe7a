import { medians, ms } from '../support/figures.js';
import { playerOf } from '../support/guessing.js';
import { nativeBoards } from '../support/native-mines.js';
import { importSource } from '../support/source.js';

const [{ chooseGuess }, { oddsOf }, { puzzleOf }] = await Promise.all(
  ['guess/choose-guess', 'odds/odds', 'puzzle'].map((module) =>
    importSource(`games/minesweeper/solver/${module}.ts`),
  ),
);

/** The boards have the seeds from 0. Tune on seeds over a million, so that these stay unseen. */
const games = Number(process.env.GAMES ?? 100_000);
const expert = { width: 30, height: 16, mineCount: 99 };
const others = [
  ['Beginner games won from a corner', { width: 9, height: 9, mineCount: 10 }, 0],
  ['Intermediate games won from a corner', { width: 16, height: 16, mineCount: 40 }, 0],
  ['Expert games won from an opening at the fourth square of the diagonal', expert, 93, true],
];

function safest(position) {
  const puzzle = puzzleOf(position);
  const { chances } = oddsOf(puzzle);
  return puzzle.covered.reduce((best, square) => (chances[square] < chances[best] ? square : best));
}

/** The mean in per cent, and its 95% interval. */
function perCent(what, results) {
  const meanOf = (numbers) => numbers.reduce((sum, n) => sum + n, 0) / numbers.length;
  const mean = meanOf(results);
  const error = 1.96 * Math.sqrt(meanOf(results.map((n) => (n - mean) ** 2)) / results.length);
  const detail = `${(100 * mean).toFixed(2)} ± ${(100 * error).toFixed(2)}, in ${results.length} games`;
  return { what, value: 100 * mean, unit: '%', detail };
}

const resultsOf = (count, wins, guess) =>
  Array.from({ length: count }, (_, seed) => Number(wins(seed, guess)));

export default async function* measure() {
  const times = [];
  function timedGuess(position) {
    const start = performance.now();
    const { square } = chooseGuess(position);
    times.push(performance.now() - start);
    return square;
  }

  const wins = playerOf(expert, 0);
  const start = performance.now();
  const results = resultsOf(games, wins, timedGuess);
  const thinking = (performance.now() - start) / games;
  const [unit] = await medians(5, [nativeBoards(30, 16, 99, 200)]);
  yield { ...perCent('Expert games won from a corner', results), least: 40.6 };
  yield {
    what: 'A whole game',
    value: thinking / unit,
    unit: 'units',
    most: 7,
    detail: ms(thinking),
  };
  times.sort((a, b) => a - b);
  yield {
    what: 'The time within which 99 of 100 guesses are made',
    value: times[Math.floor(0.99 * times.length)],
    unit: 'ms',
    most: 50,
    detail: `the slowest of ${times.length} took ${ms(times.at(-1))}`,
  };
  yield perCent(
    'Points gained over the safest square, on the same boards',
    resultsOf(games, wins, safest).map((result, seed) => results[seed] - result),
  );

  const guess = (position) => chooseGuess(position).square;
  for (const [what, ...start] of others)
    yield perCent(what, resultsOf(Math.ceil(games / 5), playerOf(...start), guess));
}
