import { downloadFile } from '../../../../platform/files';
import { saveWindow } from '../../../../wimp';
import { writeMbf } from '../../formats/boards/mbf';
import { rawvfWarnings, writeRawvf } from '../../formats/replays/write-rawvf';
import { stateOf } from '../../rules/apply';
import { isOver, type State } from '../../rules/state';
import type { Table } from '../table.svelte';
import icon from './file.svg?no-inline';
import { mayReveal } from './may-reveal';

export function saveBoard(table: Table, play: State): void {
  const { width, height, mines } = play.field;
  offer(table, play, 'Board.mbf', () => writeMbf({ width, height, mines: [...mines] }));
}

export function saveReplay(table: Table, play: State, player: string): void {
  // A loss may be taken back while the box is open, which the file could not express.
  const saved = isOver(play) ? stateOf({ setUp: play.setUp, log: play.log }) : play;
  const isUnderWay = !isOver(saved) && table.liveGames.some((game) => game.play === saved);
  const note = rawvfWarnings(saved, saved.wasHelped || isUnderWay).join(' ');
  offer(table, saved, 'Replay.rawvf', () => writeRawvf(saved, player), note);
}

function offer(
  table: Table,
  play: State,
  name: string,
  contents: () => BlobPart,
  note?: string,
): void {
  const { task } = table;
  const save = (fileName: string): Promise<void> =>
    task.use(async () => {
      if (await mayReveal(table, play))
        downloadFile(fileName, new Blob([contents()], { type: 'application/octet-stream' }));
    });
  task.window('save')?.close();
  task.openWindow(saveWindow({ icon, name, extension: name.slice(name.indexOf('.')), note, save }));
}
