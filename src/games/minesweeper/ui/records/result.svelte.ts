import { freshId } from '../../../../platform/random';
import { figuresOf, type Figures } from '../../rules/figures';
import type { Game } from '../../rules/game';
import type { Play } from '../../rules/play';
import {
  bestOf,
  countsForRecords,
  noGames,
  tableFor,
  tableId,
  withGame,
} from '../../rules/records';
import type { BestTime, TableName } from '../../rules/records';
import { bestTimes, tallies } from './stored-records';

/** How a finished game went, and where it stands in the best times. */
export class Result {
  readonly id = freshId();
  readonly figures: Figures;
  readonly table?: TableName;
  /** From 1, once it is known to be a best time. */
  place?: number = $state();

  constructor(private readonly play: Play) {
    this.figures = figuresOf(play);
    this.table = play.game.progress.phase === 'won' ? tableFor(play.game) : undefined;
  }

  /** Enters the game in the statistics, the best times and the replays. Call it once. */
  async enter(name: string): Promise<void> {
    const { id, table, play } = this;
    const { setUp, progress, wasHelped, wasPaused: paused } = play.game;
    const { milliseconds, bbbv } = this.figures;
    const [won, date] = [progress.phase === 'won', Date.now()];
    const recording = { setUp, log: [...play.log] };
    void tally(play.game, won ? milliseconds : undefined);
    if (table) await this.enterTime(table, { id, name, date, milliseconds, bbbv, paused });
    const { keepReplay } = await import('../replays/stored-replays');
    const { kind, level, size, practice } = setUp;
    const aside = wasHelped ? 'helped' : practice ? 'practice' : undefined;
    await keepReplay(
      id,
      { date, kind, level, width: size.width, height: size.height, won, milliseconds, aside },
      recording,
    );
  }

  private async enterTime(table: TableName, time: BestTime): Promise<void> {
    const { times } = await bestTimes.update(tableId(table), (old) => ({
      ...table,
      times: bestOf(...(old?.times ?? []), time),
    }));
    this.place = times.findIndex((other) => other.id === time.id) + 1 || undefined;
  }

  async rename(name: string): Promise<void> {
    const { id, table } = this;
    if (!table) return;
    await bestTimes.update(tableId(table), (old) => ({
      ...table,
      times: (old?.times ?? []).map((time) => (time.id === id ? { ...time, name } : time)),
    }));
  }
}

/** A game that is given up counts as played, or a streak could never be broken. */
export async function tally(game: Game, winningTime?: number): Promise<void> {
  const { kind, level = 'userDefined' } = game.setUp;
  if (!countsForRecords(game)) return;
  await tallies.update(`${kind}/${level}`, (old = noGames) => withGame(old, winningTime));
}
