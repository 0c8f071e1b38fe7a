import type { GivenFile } from '../../../../platform/files';
import { FormatError } from '../../formats/errors';
import { plainRules, recordingOn } from '../../formats/layout';
import { readLink } from '../../formats/link';
import { withPreset } from '../../rules/dealt';
import { watch } from '../replays/open-replays';
import type { Table } from '../table.svelte';
import { openPosition } from './open-position';
import { playGiven } from './play-given';

export async function openFile(
  table: Table,
  [{ path, content }, ...more]: GivenFile[],
): Promise<void> {
  await explaining(table, `"${path}"`, async () => {
    // The readers bring the large library that names encodings, which a link does not need.
    const { checkLength, readMinesweeperFile } = await import('../../formats');
    checkLength(content.size);
    const bytes = await content.arrayBuffer().catch(() => {
      throw new FormatError('It could not be read. Check that it is still there.');
    });
    const file = readMinesweeperFile(new Uint8Array(bytes));
    if (file.type === 'replay') watch(table, file.recording, file.player);
    else if (file.type === 'position') await openPosition(table, file);
    else await playGiven(table, withPreset(recordingOn(file, plainRules), file.open, file.flags));
  });
  if (more.length > 0)
    await table.task.report(
      `Minesweeper opens one file at a time, so it took only "${path}".`,
      'information',
    );
}

export function openLink(table: Table, link: string): Promise<void> {
  return explaining(table, 'This link', () => playGiven(table, readLink(link)));
}

async function explaining({ task }: Table, what: string, open: () => Promise<void>): Promise<void> {
  try {
    await open();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    await task.report(`${what} cannot be opened. ${error.message}`);
  }
}
