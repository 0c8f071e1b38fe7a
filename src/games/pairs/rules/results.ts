import type { BoardSize } from './board-size';
import { differentCards, type State } from './game';
import type { Seat, Tactics } from './players';

/** The kinds of opponent, in the order in which they are listed. */
export const opponentKinds = ['forgetful', 'adaptive', 'cunning', 'person'] as const;

interface Outcomes {
  won: number;
  drawn: number;
  lost: number;
}

/** How the first player has fared against one opponent at one level. */
export interface OpponentTally extends Outcomes {
  opponent: (typeof opponentKinds)[number];
  forgetfulness?: number;
}

/** How whoever has this name has fared against other people, in any seat. */
export interface PersonTally extends Outcomes {
  name: string;
}

/** Fewer different cards make an easier board, so each number has its own tally. */
export interface SoloTally extends BoardSize {
  differentCards: number;
  played: number;
  fewestAttempts: number;
}

/** It grows with the kinds of game and the people who play, not with the number of games. */
export interface Results {
  opponents: OpponentTally[];
  solo: SoloTally[];
  people?: PersonTally[];
}

export const noResults: Results = { opponents: [], solo: [] };

/** How one game ended. */
export interface Result extends BoardSize {
  differentCards: number;
  attempts: number;
  players: { name: string; tactics?: Tactics; pairs: number }[];
}

export function resultOf({ setUp, scores, attempts }: State): Result {
  const { columns, rows } = setUp;
  const players = setUp.players.map(({ name, tactics }, n) => ({
    name,
    tactics,
    pairs: scores[n],
  }));
  return { columns, rows, differentCards: differentCards(setUp), attempts, players };
}

export function withResult(results: Results, result: Result): Results {
  const { players } = result;
  if (players.length === 1) return { ...results, solo: withSolo(results.solo, result) };
  const scores = players.map(({ pairs }) => pairs);
  const { tactics } = players[1];
  const opponents = withContest(results.opponents, tactics, outcomeFor(0, scores));
  if (tactics) return { ...results, opponents };
  const people = players.reduce(
    (tallies, { name }, seat) => withPerson(tallies, name, outcomeFor(seat, scores)),
    results.people ?? [],
  );
  return { ...results, opponents, people };
}

/** Only those who share the top score draw. */
function outcomeFor(seat: Seat, scores: number[]): keyof Outcomes {
  const lead = scores[seat] - Math.max(...scores.toSpliced(seat, 1));
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}

function withPerson(tallies: PersonTally[], name: string, outcome: keyof Outcomes): PersonTally[] {
  const old = tallies.find((tally) => compareNames(tally, { name }) === 0);
  const tally = { won: 0, drawn: 0, lost: 0, ...old, name };
  tally[outcome]++;
  return [...tallies.filter((other) => other !== old), tally].sort(compareNames);
}

function compareNames(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, 'en', { sensitivity: 'accent', numeric: true });
}

function withContest(
  tallies: OpponentTally[],
  tactics: Tactics | undefined,
  outcome: keyof Outcomes,
): OpponentTally[] {
  const opponent = tactics?.type ?? 'person';
  const forgetfulness =
    tactics && 'forgetfulness' in tactics ? Math.round(tactics.forgetfulness) : undefined;
  const old = tallies.find(
    (tally) => tally.opponent === opponent && tally.forgetfulness === forgetfulness,
  );
  const tally: OpponentTally = { opponent, forgetfulness, won: 0, drawn: 0, lost: 0, ...old };
  tally[outcome]++;
  return [...tallies.filter((other) => other !== old), tally].sort(compareOpponents);
}

function compareOpponents(a: OpponentTally, b: OpponentTally): number {
  return (
    opponentKinds.indexOf(a.opponent) - opponentKinds.indexOf(b.opponent) ||
    (b.forgetfulness ?? 0) - (a.forgetfulness ?? 0)
  );
}

function withSolo(tallies: SoloTally[], result: Result): SoloTally[] {
  const { columns, rows, differentCards, attempts } = result;
  const board = { columns, rows, differentCards };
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
  const games = ({ won, drawn, lost }: Outcomes): number => won + drawn + lost;
  const longer = (a: Outcomes, b: Outcomes): number => games(b) - games(a);
  const people = [...(here.people ?? []), ...(other.people ?? [])];
  return {
    opponents: firstOfEach([...here.opponents, ...other.opponents], compareOpponents, longer),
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
    ...(people.length > 0 && { people: firstOfEach<PersonTally>(people, compareNames, longer) }),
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
