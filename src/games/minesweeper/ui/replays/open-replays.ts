import { t } from '../../../../lib/words';
import type { Recording } from '../../rules/moves';
import { LiveRecords } from '../../store/live-records.svelte';
import { pastGames, playerOf, replays } from '../../store/past-games';
import type { MinesweeperSession } from '../session/session';
import GamesWindow from './GamesWindow.svelte';
import Viewer from './Viewer.svelte';
import { Viewing } from './viewing';

/** It takes the place of any replay that is open. */
export function watch(session: MinesweeperSession, recording: Recording, player: string): void {
  const { task } = session;
  const viewing = new Viewing(session, recording, player);
  viewing.game.isPlaying = true;
  task.window('replay')?.close();
  task.openWindow({
    id: 'replay',
    kind: 'document',
    transient: true,
    title: t('Replay'),
    help: t('This is a game being watched again.'),
    content: Viewer,
    props: { viewing },
    menu: () => viewing.menu(),
    onKey: (event) => viewing.keyPressed(event),
  });
}

export async function watchStored(session: MinesweeperSession, id: string): Promise<void> {
  const recording = await replays.get(id);
  if (recording) watch(session, recording, await playerOf(id));
  else await session.task.report(t('The replay of that game has not been kept.'));
}

export async function openGames(session: MinesweeperSession): Promise<void> {
  session.task.openWindow({
    id: 'games',
    kind: 'list',
    title: t('Games'),
    help: t('These are your last hundred games of Minesweeper.'),
    content: GamesWindow,
    props: {
      view: await LiveRecords.of(pastGames),
      onwatch: (id) => session.task.use(() => watchStored(session, id)),
    },
    size: { width: 356, height: 320 },
  });
}
