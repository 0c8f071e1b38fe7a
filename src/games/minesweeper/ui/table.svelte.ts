import { tick } from 'svelte';
import { announce, Claim, isPlainKey, type Task } from '../../../wimp';
import { stateOf } from '../rules/apply';
import { againRecording } from '../rules/dealt';
import type { Grid } from '../rules/grid';
import type { Recording } from '../rules/moves';
import type { Kind } from '../rules/set-up';
import { isOver } from '../rules/state';
import { Result, tally } from '../store/result.svelte';
import { loadGame } from '../store/saved-games';
import { Aftermath } from './aftermath';
import {
  describeSize,
  type ChosenForMinesweeper,
  type MinesweeperChoices,
} from './choices/choices';
import { LiveGame } from './live-game.svelte';
import type { Mode } from './modes/mode';
import { capitalised } from './speech';

interface Host {
  task: Task;
  choices: MinesweeperChoices;
  loadMode(kind: Kind): Promise<Mode>;
  openWindow(): Promise<void>;
}

/** Holds a game of each kind, which therefore outlive the window. */
export class Table {
  readonly task: Task;
  readonly choices: MinesweeperChoices;
  mode: Mode;
  game: LiveGame;
  /** `game`, `start`, or one of the mode's own. */
  page = $state('game');
  readonly claim: Claim;
  private games: Partial<Record<Kind, LiveGame>> = {};
  /** Kinds load at different speeds, and the one asked for last must win. */
  private wanted?: Kind;
  private readonly aftermath: Aftermath;

  constructor(
    private readonly host: Host,
    mode: Mode,
  ) {
    const { task, choices } = host;
    [this.task, this.choices] = [task, choices];
    this.claim = new Claim(task, () => {
      this.games = {};
      return this.takeUp(this.mode);
    });
    const isCurrent = (game: LiveGame): boolean => this.liveGames.includes(game);
    this.aftermath = new Aftermath({ signal: task.signal, choices, claim: this.claim, isCurrent });
    this.mode = $state.raw(mode);
    this.game = $state.raw(this.live(this.fresh()));
  }

  get liveGames(): LiveGame[] {
    return Object.values(this.games);
  }

  /** Whose the game on show is. A finished game keeps its name when another player takes over. */
  get player(): string {
    return this.game.result?.player ?? this.choices.current.playerName;
  }

  /** Shows a kind of game, as it was left. */
  async playKind(kind: Kind): Promise<void> {
    this.wanted = kind;
    const isWanted = (): boolean => this.wanted === kind;
    await this.task.use(async () => {
      const [mode] = await Promise.all([this.host.loadMode(kind), this.claim.take()]);
      await this.takeUp(mode, isWanted);
      if (!isWanted()) return;
      void this.choices.save({ kind });
      this.turnTo(this.page);
      await this.host.openWindow();
      announce(`${capitalised(kind)}.`);
    });
  }

  turnTo(page: string): void {
    const window = this.task.window('main');
    this.page = page;
    window?.fitContent();
    void tick().then(() => window?.takeFocus());
  }

  newGame(): void {
    this.start(this.fresh());
  }

  /** Keeps these choices, and starts a game with them. */
  playWith(values: Partial<ChosenForMinesweeper>): void {
    void this.choices.save(values);
    this.newGame();
  }

  tryAgain(): void {
    this.start(againRecording(this.game.play));
  }

  /** For every window that a player may be in between games. */
  keyPressed(event: KeyboardEvent): void {
    if (!isPlainKey(event) || event.repeat) return;
    if (event.key === 'F2') {
      event.preventDefault();
      this.newGame();
    } else if (!(event.target as Element).matches('input')) this.mode.keyPressed?.(this, event.key);
  }

  /** A game that is untouched takes up every choice, and one under way only some. */
  followChoices(): void {
    const fresh = this.fresh();
    if (this.game.play.moves.length === 0) this.put(fresh);
    else this.game.step({ type: 'choose', rules: fresh.setUp.rules });
  }

  private fresh(): Recording {
    return { setUp: this.mode.setUp(this.choices.current), log: [] };
  }

  private live(recording: Recording): LiveGame {
    return new LiveGame(stateOf(recording), this.aftermath);
  }

  private async takeUp(mode: Mode, isWanted = (): boolean => true): Promise<void> {
    const stored = this.games[mode.kind] ? undefined : await loadGame(mode.kind);
    if (!isWanted()) return;
    this.mode = mode;
    const { grid } = this.game;
    this.game = this.games[mode.kind] ??= this.live(stored ?? this.fresh());
    const { play, progress } = this.game;
    if (isOver(play) && stored) void (this.game.result ??= new Result(play)).recallPlayer();
    this.page = progress.phase === 'playing' ? 'game' : (mode.firstPage ?? 'game');
    this.refit(grid);
  }

  start(recording: Recording): void {
    const { kind } = recording.setUp;
    const isReady = (): boolean => this.claim.state === 'held' && this.mode.kind === kind;
    if (!isReady()) {
      const preparing = this.mode.kind === kind ? this.claim.take() : this.playKind(kind);
      return void preparing.then(() => isReady() && this.start(recording));
    }
    if (this.game.progress.phase === 'playing') void tally(this.game.play);
    this.put(recording);
    if (this.page !== 'game') this.turnTo('game');
    announce(`New game, ${describeSize(recording.setUp.size)}.`);
  }

  private put(recording: Recording): void {
    const { grid } = this.game;
    this.game = this.games[recording.setUp.kind] = this.live(recording);
    this.aftermath.store(this.game);
    this.refit(grid);
  }

  private refit(old: Grid): void {
    const { width, height } = this.game.grid;
    if (width !== old.width || height !== old.height) this.task.window('main')?.fitContent();
  }
}
