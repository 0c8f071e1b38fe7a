import { downloadFile } from '../../../../platform/files';
import { saveWindow } from '../../../../wimp';
import { writeMbf } from '../../formats/boards/mbf';
import { writeLink } from '../../formats/link';
import { writeRawvf } from '../../formats/replays/write-rawvf';
import { isOver } from '../../rules/game';
import type { Play } from '../../rules/play';
import { acceptsHelp } from '../classic/ask-for-help';
import type { Table } from '../table.svelte';
import icon from './file.svg?no-inline';

export function saveBoard(table: Table, play: Play): void {
  const { width, height, mines } = play.game.field;
  offer(table, play, 'Board.mbf', () => writeMbf({ width, height, mines: [...mines] }));
}

export function saveReplay(table: Table, play: Play, player: string): void {
  offer(table, play, 'Replay.rawvf', () => writeRawvf(play, player));
}

export async function shareBoard(table: Table, play: Play): Promise<void> {
  if (!(await mayReveal(table, play))) return;
  const { task } = table;
  const link = `${location.href.replace(/[?#].*/, '')}#${task.application.id}=${writeLink(play.game)}`;
  // Without a secure context there is no clipboard.
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  await task.ask({
    message: isCopied
      ? 'The link to this board has been copied.'
      : 'Copy this link, and send it to whoever is to play this board.',
    sign: 'information',
    buttons: ['OK'],
    field: { label: 'Link', value: link },
  });
}

function offer(table: Table, play: Play, name: string, contents: () => BlobPart): void {
  const { task } = table;
  const save = (fileName: string): Promise<void> =>
    task.use(async () => {
      if (await mayReveal(table, play))
        downloadFile(fileName, new Blob([contents()], { type: 'application/octet-stream' }));
    });
  task.window('save')?.close();
  task.openWindow(saveWindow({ icon, name, extension: name.slice(name.indexOf('.')), save }));
}

/** The file or link shows where the mines are, which helps with a game that is not over. */
async function mayReveal(table: Table, play: Play): Promise<boolean> {
  const live = table.liveGames.find((game) => game.play === play);
  return (
    !live ||
    isOver(play.game) ||
    acceptsHelp(table, live, 'Saving or sharing an unfinished board counts as help. ')
  );
}
