const timesInChart = 100;

/** How one level has gone. */
export interface Tally {
  played: number;
  won: number;
  streak: number;
  longestStreak: number;
  /** Of the latest wins, oldest first, in milliseconds. */
  times: number[];
}

/** Totals for which there is not a result for every game. Two of them may count the same games. */
export interface CarriedTally extends Tally {
  level: string;
}

export interface GameResult {
  listedAt: number;
  /** A `kind/level`. */
  level: string;
  /** A game that was lost or given up has none. */
  winningTime?: number;
  /** A `carried` game is in a carried tally too. Help or practice makes it `no`. */
  counts: 'yes' | 'no' | 'carried';
}

const noGames: Tally = { played: 0, won: 0, streak: 0, longestStreak: 0, times: [] };

const timeOf = ({ winningTime = -1 }: GameResult): number => winningTime;
const inOrderOfPlay = (a: GameResult, b: GameResult): number =>
  a.listedAt - b.listedAt || timeOf(a) - timeOf(b);

/** By level. The order in which they are given makes no difference. */
export function talliesOf(
  results: Iterable<GameResult>,
  carried: Iterable<CarriedTally>,
): Map<string, Tally> {
  const games = [...results].filter(({ counts }) => counts !== 'no').sort(inOrderOfPlay);
  const totals = [...carried];
  const levels = new Set([...games, ...totals].map(({ level }) => level));
  return new Map(
    [...levels].map((level) => {
      const those = (counts: GameResult['counts']): GameResult[] =>
        games.filter((game) => game.level === level && game.counts === counts);
      const accounts = totals.filter((tally) => tally.level === level);
      const share = largestOf([...accounts, withGames(noGames, those('carried'))]);
      return [level, withGames(share, those('yes'))];
    }),
  );
}

/** The last `count` of a level's tallied times, without sorting years of games to find them. */
export function latestTimesOf(
  results: Iterable<GameResult>,
  carried: Iterable<CarriedTally>,
  { level, count }: { level: string; count: number },
): number[] {
  const carriedGames: GameResult[] = [];
  let wins: GameResult[] = [];
  for (const game of results) {
    if (game.level !== level) continue;
    if (game.counts === 'carried') carriedGames.push(game);
    if (game.counts !== 'yes' || game.winningTime === undefined) continue;
    if (wins.length < count || inOrderOfPlay(game, wins[0]) > 0)
      wins = [...wins, game].sort(inOrderOfPlay).slice(-count);
  }
  const { times = [] } = talliesOf([...carriedGames, ...wins], carried).get(level) ?? {};
  return times.slice(-count);
}

/** Whether a carried tally says more than these do. */
export function addsTo(others: CarriedTally[], tally: CarriedTally): boolean {
  const known = others.filter(({ level }) => level === tally.level);
  return JSON.stringify(largestOf([...known, tally])) !== JSON.stringify(largestOf(known));
}

/** Accounts of one history cannot be added up without counting twice, so the longest stands. */
function largestOf(accounts: Tally[]): Tally {
  const most = (figure: 'won' | 'longestStreak'): number =>
    Math.max(0, ...accounts.map((account) => account[figure]));
  const [{ played, streak, times } = noGames] = accounts.toSorted(
    (a, b) =>
      b.played - a.played ||
      b.won - a.won ||
      b.streak - a.streak ||
      String(b.times).localeCompare(String(a.times)),
  );
  return { played, won: most('won'), streak, longestStreak: most('longestStreak'), times };
}

function withGames(before: Tally, games: GameResult[]): Tally {
  let { streak, longestStreak } = before;
  for (const { winningTime } of games) {
    streak = winningTime === undefined ? 0 : streak + 1;
    longestStreak = Math.max(longestStreak, streak);
  }
  const times = games.flatMap(({ winningTime }) => winningTime ?? []);
  return {
    played: before.played + games.length,
    won: before.won + times.length,
    streak,
    longestStreak,
    times: [...before.times, ...times].slice(-timesInChart),
  };
}
