import { tick } from 'svelte';
import { afterPaint } from '../../../platform/clock';
import { announce, isPlainKey, type Task } from '../../../wimp';
import { isOver, type Happening } from '../rules/game';
import { againRecording, type Recording } from '../rules/play';
import type { Kind } from '../rules/variants';
import {
  describeSize,
  type ChosenForMinesweeper,
  type MinesweeperChoices,
} from './choices/choices';
import { Effects } from './effects';
import { LiveGame } from './live-game.svelte';
import type { Mode } from './modes/mode';
import { Result, tally } from './records/result.svelte';
import { announcement, capitalised } from './speech';

interface Host {
  task: Task;
  choices: MinesweeperChoices;
  loadMode(kind: Kind): Promise<Mode>;
  openWindow(): void;
}

/** Holds a game of each kind, which therefore outlive the window, and follows up each move. */
export class Table {
  readonly task: Task;
  readonly choices: MinesweeperChoices;
  mode: Mode;
  game: LiveGame;
  /** `game`, `start`, or one of the mode's own. */
  page = $state('game');
  private readonly setAside: Partial<Record<Kind, LiveGame>> = {};
  private readonly effects: Effects;

  constructor(
    private readonly host: Host,
    mode: Mode,
  ) {
    ({ task: this.task, choices: this.choices } = host);
    this.effects = new Effects(this.task.signal);
    this.mode = $state.raw(mode);
    this.game = $state.raw(this.live(this.fresh()));
    this.page = mode.firstPage ?? 'game';
  }

  /** Shows a kind of game, as it was left. */
  async playKind(kind: Kind): Promise<void> {
    await this.task.use(async () => {
      const mode = await this.host.loadMode(kind);
      this.setAside[this.mode.kind] = this.game;
      this.mode = mode;
      this.game = this.setAside[kind] ?? this.live(this.fresh());
      void this.choices.save({ kind });
      this.turnTo(this.game.progress.phase === 'playing' ? 'game' : (mode.firstPage ?? 'game'));
      this.host.openWindow();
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
    this.start(againRecording(this.game.play.game));
  }

  /** For every window that a player may be in between games. */
  keyPressed(event: KeyboardEvent): void {
    if (event.key !== 'F2' || !isPlainKey(event)) return;
    event.preventDefault();
    if (!event.repeat) this.newGame();
  }

  /** A game that is untouched takes up every choice, and one under way only some. */
  followChoices(): void {
    const fresh = this.fresh();
    if (this.game.play.game.moves.length === 0) this.game = this.live(fresh);
    else this.game.step({ type: 'choose', rules: fresh.setUp.rules });
  }

  private fresh(): Recording {
    return { setUp: this.mode.setUp(this.choices.current), log: [] };
  }

  private start(recording: Recording): void {
    const { grid, play } = this.game;
    const { size } = recording.setUp;
    if (play.game.progress.phase === 'playing') void tally(play.game);
    this.game = this.live(recording);
    if (this.page !== 'game') this.turnTo('game');
    if (grid.width !== size.width || grid.height !== size.height)
      this.task.window('main')?.fitContent();
    announce(`New game, ${describeSize(size)}.`);
  }

  private live(recording: Recording): LiveGame {
    return new LiveGame(recording, (game, happenings) => this.moved(game, happenings));
  }

  /** All of this waits for the paint, so that nothing delays a click. */
  private moved(live: LiveGame, happenings: Happening[]): void {
    const { game } = live.play;
    const ended = isOver(game);
    afterPaint(this.task.signal, () => {
      const { sounds, playerName } = this.choices.current;
      const words = announcement(game, happenings);
      if (words) announce(words);
      if (sounds) this.effects.play(happenings);
      if (ended) void (live.result = new Result(live.play)).enter(playerName);
    });
  }
}
