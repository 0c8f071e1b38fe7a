import type { State } from './state';

export const timesInTable = 10;
const timesInChart = 100;

/** The choices that change the game enough to need tables of their own. */
export const tableChoices = ['openingStart', 'flagToWin', 'noGuessing'] as const;

export interface TableName {
  kind: string;
  level: string;
  choices: (typeof tableChoices)[number][];
  /** The table of those wins that used no flag. They enter the ordinary table too. */
  flagless?: boolean;
}

export interface BestTime {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  date: number;
  milliseconds: number;
  bbbv: number;
  paused?: boolean;
}

export interface BestTimes extends TableName {
  times: BestTime[];
}

/** How one level has gone. It does not grow with the games played. */
export interface Tally {
  played: number;
  won: number;
  streak: number;
  longestStreak: number;
  /** Of the latest wins, oldest first, in milliseconds. */
  times: number[];
  /** A stage has been won in a game that enters no records, such as a second try. */
  cleared?: boolean;
}

export const noGames: Tally = { played: 0, won: 0, streak: 0, longestStreak: 0, times: [] };

export function countsForRecords({ setUp, wasHelped }: State): boolean {
  return !setUp.practice && !wasHelped;
}

/** The table that a win of this game may enter, if any. */
export function tableFor(state: State): TableName | undefined {
  const { kind, level } = state.setUp;
  if (level === undefined || !countsForRecords(state) || state.variant.isAltered) return undefined;
  // A no-guess board always starts with an opening, whatever that choice says.
  const rules = {
    ...state.rules,
    openingStart: state.rules.openingStart && !state.rules.noGuessing,
  };
  return { kind, level, choices: tableChoices.filter((choice) => rules[choice]) };
}

export function tableId({ kind, level, choices, flagless }: TableName): string {
  return [kind, level, ...choices, ...(flagless ? ['flagless'] : [])].join('/');
}

/** The best of them all, once each. Of equal times, the one given first stays ahead. */
export function bestOf(...times: BestTime[]): BestTime[] {
  return times
    .filter(({ id }, place) => times.findIndex((other) => other.id === id) === place)
    .sort((a, b) => a.milliseconds - b.milliseconds)
    .slice(0, timesInTable);
}

/** A game that was lost or given up has no winning time. */
export function withGame(tally: Tally, winningTime: number | undefined): Tally {
  const played = tally.played + 1;
  if (winningTime === undefined) return { ...tally, played, streak: 0 };
  return {
    played,
    won: tally.won + 1,
    streak: tally.streak + 1,
    longestStreak: Math.max(tally.longestStreak, tally.streak + 1),
    times: [...tally.times, winningTime].slice(-timesInChart),
  };
}
