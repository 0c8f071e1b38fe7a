import type { GivenFile } from '../../../platform/files';
import { Choices, type Program, type Task } from '../../../wimp';
import { declaredChoices, type MinesweeperChoices } from './choices/choices';
import { gameMenu } from './game-menu';
import GameWindow from './GameWindow.svelte';
import { loadMode } from './modes/load-mode';
import type { Mode } from './modes/mode';
import { Table } from './table.svelte';

export async function startMinesweeper(task: Task): Promise<Minesweeper> {
  const choices = new Choices(task.application, declaredChoices);
  await choices.load(task.signal);
  return new Minesweeper(task, choices, await loadMode(choices.current.kind));
}

/** The running application and its windows. All but the game's own load on first use. */
export class Minesweeper implements Program {
  readonly table: Table;

  constructor(task: Task, choices: MinesweeperChoices, mode: Mode) {
    this.table = new Table({ task, choices, loadMode, openWindow: () => this.open() }, mode);
  }

  async open(): Promise<void> {
    const { table } = this;
    await table.claim.take();
    table.task.openWindow({
      id: 'main',
      kind: 'main',
      title: 'Minesweeper',
      help: 'This is the Minesweeper window. Make it larger for larger squares.',
      content: GameWindow,
      props: { table },
      menu: () => gameMenu(this),
      onKey: (event) => table.keyPressed(event),
    });
  }

  async reopen(id: string): Promise<void> {
    if (id === 'main') await this.open();
    if (id === 'best-times') await this.openBestTimes();
    if (id === 'games') await this.openGames();
    if (id === 'statistics') await this.openStatistics();
  }

  async openChoices(): Promise<void> {
    const { task, choices } = this.table;
    task.openWindow({
      id: 'choices',
      kind: 'dialogue',
      title: 'Minesweeper Choices',
      help: 'Here you choose the rules, and how the field looks and behaves.',
      content: (await import('./choices/ChoicesWindow.svelte')).default,
      props: { choices, onapply: () => this.table.followChoices() },
    });
  }

  async receive(files: GivenFile[]): Promise<void> {
    await (await import('./files/opening')).openFile(this.table, files);
  }

  async openLink(link: string): Promise<void> {
    await (await import('./files/opening')).openLink(this.table, link);
  }

  async watchAgain(): Promise<void> {
    const { game, player } = this.table;
    const recording = { setUp: game.play.setUp, log: [...game.play.log] };
    (await import('./replays/open-replays')).watch(this.table, recording, player);
  }

  async openGames(): Promise<void> {
    await (await import('./replays/open-replays')).openGames(this.table);
  }

  async openBestTimes(): Promise<void> {
    await (await import('./records/open-records')).openBestTimes(this.table);
  }

  async openStatistics(): Promise<void> {
    await (await import('./records/open-records')).openStatistics(this.table);
  }
}
