import { askToKeepStorage } from '../../../platform/persistence';
import { freshId } from '../../../platform/random';
import { unlessUnreadable } from '../../../platform/record-store';
import { writeTogether } from '../../../platform/writes';
import { figuresOf, type Figures } from '../rules/figures';
import type { Recording } from '../rules/moves';
import {
  bestOf,
  countsForRecords,
  noGames,
  tableFor,
  tableId,
  withGame,
  type BestTime,
  type TableName,
} from '../rules/records';
import type { State } from '../rules/state';
import { findPastGame, keepReplay, pastGames, playerOf } from './past-games';
import { bestTimes, tallies } from './records';

/** A newcomer is not troubled about storage. */
const winsWorthKeeping = 10;

/** How a finished game went, and where it stands in the best times. */
export class Result {
  readonly id = freshId();
  readonly figures: Figures;
  readonly table?: TableName;
  /** From 1, once it is known to be a best time. */
  place?: number = $state();
  /** Whose game it was, or empty if that is not known. */
  player = $state('');
  private readonly recording: Recording;
  private entered?: Promise<void>;

  constructor(private readonly state: State) {
    this.figures = figuresOf(state);
    this.recording = { setUp: state.setUp, log: [...state.log] };
    this.table = state.progress.phase === 'won' ? tableFor(state) : undefined;
  }

  /** Enters the game in the statistics, the best times and the replays. Call it once. */
  enter(name: string): Promise<void> {
    this.player = name;
    return (this.entered = this.store(name));
  }

  /** In place of `enter`, for a game that was entered on an earlier visit. */
  async recallPlayer(): Promise<void> {
    const [id] = (await unlessUnreadable(findPastGame(this.recording))) ?? [];
    if (id !== undefined) this.player = await playerOf(id);
  }

  private async store(name: string): Promise<void> {
    const { id, table, state, recording } = this;
    const { setUp, progress, wasHelped, wasPaused: paused } = state;
    const { milliseconds, bbbv } = this.figures;
    const won = progress.phase === 'won';
    // A record dated before 1970 would be taken for a damaged one.
    const date = Math.max(0, Date.now());
    void tally(state, won ? milliseconds : undefined);
    if (table) await this.enterTime(table, { id, name, date, milliseconds, bbbv, paused });
    const { kind, level, size, practice } = setUp;
    const { width, height } = size;
    const aside = wasHelped ? 'helped' : practice ? 'practice' : undefined;
    await keepReplay(
      id,
      { date, kind, level, width, height, won, milliseconds, aside, player: name },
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
    this.player = name;
    await bestTimes.update(tableId(table), (old) => ({
      ...table,
      times: (old?.times ?? []).map((time) => (time.id === id ? { ...time, name } : time)),
    }));
    await this.entered;
    await writeTogether([pastGames.updating(id, (game) => game && { ...game, player: name })]);
  }
}

/** A game that is given up counts as played, or a streak could never be broken. */
export async function tally(state: State, winningTime?: number): Promise<void> {
  const { kind, level = 'userDefined' } = state.setUp;
  const id = `${kind}/${level}`;
  if (!countsForRecords(state)) {
    if (kind === 'stages' && winningTime !== undefined)
      await tallies.update(id, (old = noGames) => ({ ...old, cleared: true }));
    return;
  }
  const { won } = await tallies.update(id, (old = noGames) => withGame(old, winningTime));
  if (winningTime !== undefined && won >= winsWorthKeeping) await askToKeepStorage();
}
