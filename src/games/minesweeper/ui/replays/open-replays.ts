import type { Recording } from '../../rules/moves';
import { pastGames, playerOf, replays } from '../../store/past-games';
import { LiveRecords } from '../records/live-records.svelte';
import type { Table } from '../table.svelte';
import GamesWindow from './GamesWindow.svelte';
import Viewer from './Viewer.svelte';
import { Viewing } from './viewing';

/** It takes the place of any replay that is open. */
export function watch(table: Table, recording: Recording, player: string): void {
  const { task } = table;
  const viewing = new Viewing(table, recording, player);
  viewing.game.isPlaying = true;
  task.window('replay')?.close();
  task.openWindow({
    id: 'replay',
    kind: 'document',
    transient: true,
    title: 'Replay',
    help: 'This is a game being watched again.',
    content: Viewer,
    props: { viewing },
    menu: () => viewing.menu(),
    onKey: (event) => viewing.keyPressed(event),
  });
}

export async function watchStored(table: Table, id: string): Promise<void> {
  const recording = await replays.get(id);
  if (recording) watch(table, recording, await playerOf(id));
  else await table.task.report('The replay of that game has not been kept.');
}

export async function openGames(table: Table): Promise<void> {
  table.task.openWindow({
    id: 'games',
    kind: 'list',
    title: 'Games',
    help: 'These are your last hundred games of Minesweeper.',
    content: GamesWindow,
    props: {
      view: await LiveRecords.of(pastGames),
      onwatch: (id) => table.task.use(() => watchStored(table, id)),
    },
    size: { width: 356, height: 320 },
  });
}
