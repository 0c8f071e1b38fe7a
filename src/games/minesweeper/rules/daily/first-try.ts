import { stateOf } from '../apply';
import { figuresOf } from '../figures';
import type { State } from '../state';
import type { Moment } from './calendar';
import type { Day } from './day';

export const outcomes = ['won', 'helped', 'lost', 'givenUp'] as const;

/** How the first try at a day's board went, and when it ended. */
export interface FirstTry extends Moment {
  outcome: (typeof outcomes)[number];
  milliseconds: number;
  /** How much of the board was done, rounded down. */
  percent: number;
  paused: boolean;
}

export function isWin({ outcome }: FirstTry): boolean {
  return outcome === 'won' || outcome === 'helped';
}

/** Two browsers may each have had a first try at one day. The better counts. */
export function bestByDay(tries: Iterable<FirstTry & { day: Day }>): Map<Day, FirstTry> {
  const rank = ({ outcome }: FirstTry): number => Math.min(outcomes.indexOf(outcome), 2);
  const worstFirst = [...tries].sort(
    (a, b) =>
      rank(b) - rank(a) ||
      a.percent - b.percent ||
      b.milliseconds - a.milliseconds ||
      b.time - a.time,
  );
  return new Map(worstFirst.map((tried) => [tried.day, tried]));
}

/** A game that is not over has been given up. A loss stands, even if it was taken back. */
export function firstTryOf(game: State, moment: Moment): FirstTry {
  const { setUp, log } = game;
  const takenBackAt = log.findIndex(({ type }) => type === 'takeBack');
  const state = takenBackAt < 0 ? game : stateOf({ setUp, log: log.slice(0, takenBackAt) });
  const { milliseconds, solved, bbbv } = figuresOf(state, log.at(-1)?.time);
  const { phase } = state.progress;
  const win = state.wasHelped ? 'helped' : 'won';
  return {
    ...moment,
    outcome: phase === 'won' ? win : phase === 'lost' ? 'lost' : 'givenUp',
    milliseconds,
    percent: Math.floor((100 * solved) / bbbv),
    paused: state.wasPaused,
  };
}
