import { downloadFile } from '../../../../platform/files';
import { saveWindow } from '../../../../wimp';
import { writeMbf } from '../../formats/boards/mbf';
import { writeRawvf } from '../../formats/replays/write-rawvf';
import type { Play } from '../../rules/play';
import type { Table } from '../table.svelte';
import icon from './file.svg?no-inline';
import { mayReveal } from './may-reveal';

export function saveBoard(table: Table, play: Play): void {
  const { width, height, mines } = play.game.field;
  offer(table, play, 'Board.mbf', () => writeMbf({ width, height, mines: [...mines] }));
}

export function saveReplay(table: Table, play: Play, player: string): void {
  offer(table, play, 'Replay.rawvf', () => writeRawvf(play, player));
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
