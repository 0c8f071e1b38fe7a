import { announce, Choices, isPlainKey, type Program, type Task } from '../../../wimp';
import { levels, type Level } from '../rules/levels';
import { chosenRules, declaredChoices, type MinesweeperChoices } from './choices';
import { gameMenu } from './game-menu';
import GameWindow from './GameWindow.svelte';
import { LiveGame } from './live-game.svelte';

export async function startMinesweeper(task: Task): Promise<Program> {
  const choices = new Choices(task.application, declaredChoices);
  await choices.load();
  return new Minesweeper(task, choices);
}

/** The running application. It holds the game, which therefore outlives its window. */
class Minesweeper implements Program {
  game: LiveGame;

  constructor(
    private readonly task: Task,
    readonly choices: MinesweeperChoices,
  ) {
    this.game = $state.raw(this.chosenGame());
  }

  open(): void {
    const window = this.task.openWindow({
      id: 'main',
      kind: 'main',
      title: 'Minesweeper',
      help: 'This is the Minesweeper window. Make it larger for larger squares.',
      content: GameWindow,
      props: { program: this },
      menu: () =>
        gameMenu(this.choices.current.level, {
          newGame: () => this.newGame(),
          playLevel: (level) => this.playLevel(level),
          openChoices: () => this.openChoices(),
          close: () => window.close(),
        }),
      onKey: (event) => {
        if (event.key !== 'F2' || !isPlainKey(event)) return;
        event.preventDefault();
        this.newGame();
      },
    });
  }

  async openChoices(): Promise<void> {
    const { default: content } = await import('./ChoicesWindow.svelte');
    this.task.openWindow({
      id: 'choices',
      kind: 'dialogue',
      title: 'Minesweeper Choices',
      help: 'Here you choose the level, and how the field looks and behaves.',
      content,
      props: { choices: this.choices, onapply: () => this.followChoices() },
    });
  }

  newGame(): void {
    const old = this.game;
    this.game = this.chosenGame();
    if (old.grid !== this.game.grid) this.task.window('main')?.fitContent();
    announce(`New game, ${levels[this.choices.current.level].name}.`);
  }

  private playLevel(level: Level): void {
    void this.choices.save({ level });
    this.newGame();
  }

  /** Only another level ends the game under way. */
  private followChoices(): void {
    if (levels[this.choices.current.level].size !== this.game.grid) this.newGame();
    else this.game.chooseRules(chosenRules(this.choices));
  }

  private chosenGame(): LiveGame {
    const { size } = levels[this.choices.current.level];
    return new LiveGame({ size, rules: chosenRules(this.choices) });
  }
}
