import { afterPaint } from '../../../platform/clock';
import { announce, isPlainKey, type Task } from '../../../wimp';
import { isOver, type Happening } from '../rules/game';
import { againRecording, type Recording } from '../rules/play';
import { chosenRules, classicSetUp, describeSize } from './choices/choices';
import type { ChosenForMinesweeper, MinesweeperChoices } from './choices/choices';
import { Effects } from './effects';
import { LiveGame } from './live-game.svelte';
import { Result, tally } from './records/result.svelte';
import { announcement } from './speech';

/** Holds the game on show, which therefore outlives its window, and follows up each move. */
export class Table {
  game: LiveGame;
  private readonly effects: Effects;

  constructor(
    readonly task: Task,
    readonly choices: MinesweeperChoices,
  ) {
    this.effects = new Effects(task.signal);
    this.game = $state.raw(this.live({ setUp: classicSetUp(choices.current), log: [] }));
  }

  newGame(): void {
    this.start({ setUp: classicSetUp(this.choices.current), log: [] });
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

  followChoices(): void {
    this.game.chooseRules(chosenRules(this.choices.current));
  }

  private start(recording: Recording): void {
    const { grid, play } = this.game;
    const { size } = recording.setUp;
    if (play.game.progress.phase === 'playing') void tally(play.game);
    this.game = this.live(recording);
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
