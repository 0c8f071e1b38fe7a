import { downloadFile } from '../../../../platform/files';
import { decodeSound } from '../../../../platform/recording';
import type { Task } from '../../../../wimp';
import type { CardPair, CardSet } from '../../cardsets/card-set';
import { ownZip } from '../../cardsets/exporting/own-zip';
import { forOriginal, mostOriginalCards, riscOsZip } from '../../cardsets/exporting/risc-os-zip';
import { drawCard } from '../faces/draw-card';

const mostNamed = 8;

export async function exportSet(set: CardSet, fileName: string): Promise<void> {
  download(fileName, await ownZip(set.name, set, new Date()));
}

export async function exportForRiscOs(task: Task, set: CardSet, fileName: string): Promise<void> {
  const { kept, twoFaced, tooMany } = forOriginal(set);
  if (kept.length < 2) {
    return task.report(
      `Pairs for RISC OS has no pairs with two different faces, and without those "${set.name}" has too few cards for a game.`,
    );
  }
  const leftOut = [
    ...leavingOut('has no pairs with two different faces', twoFaced),
    ...leavingOut(`takes only ${mostOriginalCards} pictures`, tooMany),
  ];
  if (leftOut.length > 0 && !(await task.confirm(leftOut.join('\n\n'), 'Export'))) return;
  download(fileName, await riscOsZip(set.name, set, { drawCard, decodeSound }, new Date()));
}

function leavingOut(reason: string, pairs: CardPair[]): string[] {
  if (pairs.length === 0) return [];
  const names = pairs.map(({ first }) => `"${first.name}"`);
  if (names.length > mostNamed) {
    names.splice(
      mostNamed - 1,
      Infinity,
      `${names.length - mostNamed + 1} more, up to ${names.at(-1)},`,
    );
  }
  return [
    `Pairs for RISC OS ${reason}, so ${new Intl.ListFormat('en-GB').format(names)} will be left out.`,
  ];
}

function download(fileName: string, zip: Uint8Array<ArrayBuffer>): void {
  downloadFile(fileName, new Blob([zip], { type: 'application/zip' }));
}
