import { tick } from 'svelte';
import { Choices, type Program, type Task } from '../../../wimp';
import { declaredChoices } from './choices/choices';
import { gameMenu } from './game-menu';
import GameWindow from './GameWindow.svelte';
import { Table } from './table.svelte';

export async function startMinesweeper(task: Task): Promise<Minesweeper> {
  const choices = new Choices(task.application, declaredChoices);
  await choices.load();
  return new Minesweeper(new Table(task, choices));
}

/** The running application and its windows. All but the game's own load on first use. */
export class Minesweeper implements Program {
  constructor(readonly table: Table) {}

  open(): void {
    const { table } = this;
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

  async openUserDefined(): Promise<void> {
    const { table } = this;
    table.task.openWindow({
      id: 'user-defined',
      kind: 'dialogue',
      title: 'User defined',
      help: 'Here you choose the size of the field and the number of mines.',
      content: (await import('./choices/UserDefined.svelte')).default,
      props: {
        chosen: () => table.choices.current,
        onplay: async (values) => {
          // The window takes the focus first, so that the new field gets it.
          this.open();
          await tick();
          table.playWith(values);
        },
      },
    });
  }

  async openBestTimes(): Promise<void> {
    await (await import('./records/open-records')).openBestTimes(this.table);
  }

  async openStatistics(): Promise<void> {
    await (await import('./records/open-records')).openStatistics(this.table);
  }
}
