import { stateOf } from '../apply';
import { figuresOf } from '../figures';
import type { State } from '../state';
import type { Moment } from './calendar';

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
