import * as v from 'valibot';
import { t } from '../../../lib/words';
import { SavedState } from '../../../platform/storage';
import { fitsItsField, moveSchema, setUpSchema } from '../formats/recording';
import type { Recording } from '../rules/moves';
import * as schemas from './schemas';

export const state = new SavedState('minesweeper');

const statistics = (): string => t('Minesweeper statistics');
const pastGames = (): string => t('past games of Minesweeper');
const puzzles = (): string => t('practice puzzles');

/** Whatever a game leaves is under that game's id, unless it says otherwise. */
export const saved = {
  /** One for each game that was finished or given up. Tallies and streaks come from them. */
  results: state.history('result', { description: statistics, schema: schemas.result }),
  /** Totals with no results behind them. Each id is a digest of its contents. */
  carriedTallies: state.facts('carried-tally', {
    description: statistics,
    schema: schemas.carriedTally,
  }),
  /** By stage. */
  clearedStages: state.facts('cleared-stage', { description: statistics, schema: v.literal(true) }),
  figures: state.history('game-figures', {
    description: () => t('figures of Minesweeper games'),
    schema: schemas.figures,
  }),
  /** A win without flags has a second, under `id/flagless`. */
  bestTimes: state.facts('best-time', {
    description: () => t('best times'),
    schema: schemas.bestTime,
  }),
  firstTries: state.facts('first-try', {
    description: () => t('results of daily boards'),
    schema: schemas.firstTry,
  }),

  /** Enough to list a replay without loading it. */
  pastGames: state.values('past-game', { description: pastGames, schema: schemas.pastGame }),
  replays: state.large<Recording>('replay', {
    description: () => t('replays'),
    schema: v.pipe(
      v.object({ setUp: setUpSchema, log: v.array(moveSchema) }),
      v.check((recording) => fitsItsField(recording)),
    ),
  }),
  players: state.values('player', { description: pastGames, schema: v.string() }),
  /** Replays whose figures, and perhaps puzzles, have yet to be worked out. */
  unstudied: state.values('unstudied', {
    description: pastGames,
    schema: v.object({ givesPuzzles: v.boolean() }),
  }),

  /** By lesson. */
  lessonsDone: state.facts('lesson', {
    description: () => t('finished Minesweeper lessons'),
    schema: v.object({ done: v.literal(true) }),
  }),
  /** By `drillId`. */
  drillCards: state.values('drill', { description: puzzles, schema: schemas.drillCard }),
  /** By pattern. */
  drillWaits: state.values('drill-waits', { description: puzzles, schema: v.array(schemas.count) }),
  /** The latest, under `current`. */
  drillSet: state.values('drill-set', { description: puzzles, schema: schemas.drillSet }),
};
