import { t } from '../../../../lib/words';
import { announce, screen, withProgress } from '../../../../wimp';
import type { Recording } from '../../rules/moves';
import type { State } from '../../rules/state';
import { gameFigures } from '../../store/game-figures';
import { LiveRecords } from '../../store/live-records.svelte';
import { pastGames, playerOf, replays } from '../../store/past-games';
import type { MinesweeperSession } from '../session/session';
import { catchUp } from '../statistics/studying';
import GamesWindow from './GamesWindow.svelte';
import Viewer from './Viewer.svelte';
import { Viewing } from './viewing';

export function watch(session: MinesweeperSession, recording: Recording, player: string): void {
  show(new Viewing(session, recording, { player, onFewestClicks: watchFewestClicks }));
}

export async function watchFewestClicks(session: MinesweeperSession, state: State): Promise<void> {
  const { findFewestClicks } = await import('./find-fewest-clicks');
  const found = await withProgress(
    session.task,
    t('Looking for the fewest clicks...'),
    (signal, advance) => findFewestClicks(state, signal, advance),
  );
  if (!found) return;
  show(new Viewing(session, found.recording, { player: '', solution: found.caption }));
  announce(found.caption());
}

/** It takes the place of any replay that is open. */
function show(viewing: Viewing): void {
  const { task } = viewing.session;
  viewing.game.isPlaying = true;
  task.window('replay')?.close();
  task.openWindow({
    id: 'replay',
    // Like a game, it fills a phone. Where one game has the page, a main window could not be closed.
    kind: screen.oneGame ? 'document' : 'main',
    transient: true,
    title: () => t('Replay', {}, 'noun'),
    help: () => t('This is a game being watched again.'),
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
    title: () => t('Games', {}, 'that were played'),
    help: () => t('These are your finished games of Minesweeper.'),
    content: GamesWindow,
    props: {
      past: await LiveRecords.of(pastGames),
      figures: await LiveRecords.of(gameFigures),
      onwatch: (id) => session.task.use(() => watchStored(session, id)),
    },
    size: { width: 356, height: 420 },
  });
  void catchUp(session.task.signal);
}
