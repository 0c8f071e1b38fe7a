import type { BoardSize } from './board-size';
import { differentCards, type Recording } from './game';
import type { Tactics } from './players';
import { statisticsOf } from './statistics';

/** The kinds of opponent, in the order in which they are listed. */
export const opponentKinds = ['forgetful', 'adaptive', 'cunning', 'person'] as const;

/** How the first player has fared against one opponent at one level. */
export interface OpponentTally {
  opponent: (typeof opponentKinds)[number];
  forgetfulness?: number;
  won: number;
  drawn: number;
  lost: number;
}

/** Fewer different cards make an easier board, so each number has its own tally. */
export interface SoloTally extends BoardSize {
  differentCards: number;
  played: number;
  fewestAttempts: number;
}

/** It grows with the kinds of game played, not with their number. */
export interface Results {
  opponents: OpponentTally[];
  solo: SoloTally[];
}

export const noResults: Results = { opponents: [], solo: [] };

/** Adds a finished game. */
export function withResult(results: Results, game: Recording): Results {
  const { players, attempts } = statisticsOf(game);
  if (players.length === 1) return { ...results, solo: withSolo(results.solo, game, attempts) };
  const lead = players[0].foundAt.length - players[1].foundAt.length;
  const { tactics } = game.setUp.players[1];
  return { ...results, opponents: withContest(results.opponents, tactics, lead) };
}

function withContest(
  tallies: OpponentTally[],
  tactics: Tactics | undefined,
  lead: number,
): OpponentTally[] {
  const opponent = tactics?.type ?? 'person';
  const forgetfulness =
    tactics && 'forgetfulness' in tactics ? Math.round(tactics.forgetfulness) : undefined;
  const old = tallies.find(
    (tally) => tally.opponent === opponent && tally.forgetfulness === forgetfulness,
  );
  const tally: OpponentTally = { opponent, forgetfulness, won: 0, drawn: 0, lost: 0, ...old };
  tally[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']++;
  return [...tallies.filter((other) => other !== old), tally].sort(compareOpponents);
}

function compareOpponents(a: OpponentTally, b: OpponentTally): number {
  return (
    opponentKinds.indexOf(a.opponent) - opponentKinds.indexOf(b.opponent) ||
    (b.forgetfulness ?? 0) - (a.forgetfulness ?? 0)
  );
}

function withSolo(tallies: SoloTally[], { setUp }: Recording, attempts: number): SoloTally[] {
  const board = { columns: setUp.columns, rows: setUp.rows, differentCards: differentCards(setUp) };
  const old = tallies.find((tally) => compareBoards(tally, board) === 0);
  const tally = {
    ...board,
    played: (old?.played ?? 0) + 1,
    fewestAttempts: Math.min(old?.fewestAttempts ?? attempts, attempts),
  };
  return [...tallies.filter((other) => other !== old), tally].sort(compareBoards);
}

type Board = Omit<SoloTally, 'played' | 'fewestAttempts'>;

function compareBoards(a: Board, b: Board): number {
  return (
    a.columns * a.rows - b.columns * b.rows ||
    a.columns - b.columns ||
    a.differentCards - b.differentCards
  );
}

/** A backup may count the same games, so the tally with more games is kept, not the sum. */
export function joinedResults(here: Results, other: Results): Results {
  const games = ({ won, drawn, lost }: OpponentTally): number => won + drawn + lost;
  return {
    opponents: firstOfEach(
      [...here.opponents, ...other.opponents],
      compareOpponents,
      (a, b) => games(b) - games(a),
    ),
    solo: firstOfEach(
      [...here.solo, ...other.solo],
      compareBoards,
      (a, b) => b.played - a.played,
    ).map((tally) => {
      const alike = [...here.solo, ...other.solo].filter(
        (solo) => compareBoards(solo, tally) === 0,
      );
      return { ...tally, fewestAttempts: Math.min(...alike.map((solo) => solo.fewestAttempts)) };
    }),
  };
}

function firstOfEach<T>(
  items: T[],
  compare: (a: T, b: T) => number,
  prefer: (a: T, b: T) => number,
): T[] {
  const sorted = items.toSorted((a, b) => compare(a, b) || prefer(a, b));
  return sorted.filter((item, place) => place === 0 || compare(sorted[place - 1], item) !== 0);
}
