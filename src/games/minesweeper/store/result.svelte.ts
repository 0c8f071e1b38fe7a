import { askToKeepStorage } from '../../../platform/persistence';
import { freshId } from '../../../platform/random';
import { unlessUnreadable } from '../../../platform/record-store';
import { writeTogether, type Change } from '../../../platform/writes';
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
  type Tally,
} from '../rules/records';
import { standingOf, type Standing } from '../rules/standing';
import type { State } from '../rules/state';
import { findPastGame, keepReplay, pastGames, playerOf } from './past-games';
import { bestTimes, tallies } from './records';

/** A newcomer is not troubled about storage. */
const winsWorthKeeping = 10;
const winsShown = 10;

/** How a finished game went, and where it stands in the best times. */
export class Result {
  /** That of its past game, and of its best time. */
  id = $state(freshId());
  readonly figures: Figures;
  readonly table?: TableName;
  /** Known once the table has been read. */
  standing?: Standing = $state.raw();
  /** The times of this level's latest wins, ending with this one. Empty if this is not one. */
  recentWins: number[] = $state.raw([]);
  /** Whose game it was, or empty if that is not known. */
  player = $state('');
  readonly recording: Recording;
  /** Settles once the game is stored. Missing if it was entered on an earlier visit. */
  entered?: Promise<void>;
  /** For a game of an earlier visit, settles once `player` and `standing` have been read. */
  recalled?: Promise<void>;

  constructor(readonly state: State) {
    this.figures = figuresOf(state);
    this.recording = { setUp: state.setUp, log: [...state.log] };
    this.table = state.progress.phase === 'won' ? tableFor(state) : undefined;
  }

  /** It ended on this visit. */
  get isFresh(): boolean {
    return this.entered !== undefined;
  }

  /** Enters the game in the statistics, the best times and the replays. Call it once. */
  enter(name: string): Promise<void> {
    this.player = name;
    return (this.entered = this.store(name));
  }

  /** In place of `enter`, for a game that was entered on an earlier visit. */
  recall(): Promise<void> {
    return (this.recalled = unlessUnreadable(this.read()));
  }

  private async read(): Promise<void> {
    const [id] = (await findPastGame(this.recording)) ?? [];
    if (id === undefined) return;
    this.id = id;
    this.player = await playerOf(id);
    const table = this.table && (await bestTimes.get(tableId(this.table)));
    // With no times at all, they have been reset since.
    if (table) this.standing = standingOf(id, table.times);
    this.noteWins(await tallies.get(tallyId(this.state)));
  }

  private noteWins({ times }: Tally = noGames): void {
    const isCounted = this.state.progress.phase === 'won' && countsForRecords(this.state);
    if (isCounted && times.at(-1) === this.figures.milliseconds)
      this.recentWins = times.slice(-winsShown);
  }

  private async store(name: string): Promise<void> {
    const { id, table, state, recording } = this;
    const { setUp, progress, wasHelped, wasPaused: paused } = state;
    const { milliseconds, bbbv } = this.figures;
    const won = progress.phase === 'won';
    // A record dated before 1970 would be taken for a damaged one.
    const date = Math.max(0, Date.now());
    void tally(state, won ? milliseconds : undefined).then((games) => this.noteWins(games));
    const timed = table && this.enterTime(table, { id, name, date, milliseconds, bbbv, paused });
    const { kind, level, size, practice } = setUp;
    const { width, height } = size;
    const aside = wasHelped ? 'helped' : practice ? 'practice' : undefined;
    const kept = keepReplay(
      id,
      { date, kind, level, width, height, won, milliseconds, aside, player: name },
      recording,
    );
    await Promise.all([timed, kept]);
  }

  private async enterTime(table: TableName, time: BestTime): Promise<void> {
    const { times } = await bestTimes.update(tableId(table), (old) => ({
      ...table,
      times: bestOf(...(old?.times ?? []), time),
    }));
    this.standing = standingOf(time.id, times);
  }

  /** Where it stands in another table. */
  async standingIn(table: TableName): Promise<Standing> {
    return standingOf(this.id, (await bestTimes.get(tableId(table)))?.times ?? []);
  }

  async rename(name: string): Promise<void> {
    const { id, table } = this;
    if (!table) return;
    this.player = name;
    const renaming = (named: TableName): Change =>
      bestTimes.updating(
        tableId(named),
        (old) =>
          old && {
            ...old,
            times: old.times.map((time) => (time.id === id ? { ...time, name } : time)),
          },
      );
    await this.entered;
    await writeTogether([
      ...[table, { ...table, flagless: true }].map(renaming),
      pastGames.updating(id, (game) => game && { ...game, player: name }),
    ]);
  }
}

const tallyId = ({ setUp }: State): string => `${setUp.kind}/${setUp.level ?? 'userDefined'}`;

/** A game that is given up counts as played, or a streak could never be broken. */
export async function tally(state: State, winningTime?: number): Promise<Tally | undefined> {
  const id = tallyId(state);
  if (!countsForRecords(state)) {
    if (state.setUp.kind === 'stages' && winningTime !== undefined)
      await tallies.update(id, (old = noGames) => ({ ...old, cleared: true }));
    return undefined;
  }
  const games = await tallies.update(id, (old = noGames) => withGame(old, winningTime));
  if (winningTime !== undefined && games.won >= winsWorthKeeping) void askToKeepStorage();
  return games;
}
