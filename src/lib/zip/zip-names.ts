import type { Entry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { joinBytes } from '../bytes';
import { decodeText, inAnyEncoding } from '../text';
import { acornFieldId, acornSystem } from './file-types';

/** Windows names zipped files in its DOS code page. zip.js has already read them as the first. */
const dosCodePages = ['cp437', 'cp850', 'cp866', 'cp932', 'cp949', 'gb18030'];
const newline = 0x0a;

// From &80 upwards. RISC OS has window furniture, or nothing, at &83, &84 and &87.
const riscOsCharacters = '€Ŵŵ◰✘Ŷŷ\ufffd⇦⇨⇩⇧…™‰•‘’‹›“”„–—−Œœ†‡ﬁﬂ';

/** Each entry's path, with `/` between folders. */
export async function pathsOf(entries: Entry[]): Promise<string[]> {
  const unlabelled = entries.filter(
    (entry) =>
      !entry.filenameUTF8 &&
      entry.rawFilename.some((byte) => byte > 0x7f) &&
      !entry.rawFilename.includes(newline),
  );
  const names = new Map([
    ...(await inAnyEncoding(() => dosNames(unlabelled.filter((entry) => !isFromRiscOs(entry))))),
    ...unlabelled.filter(isFromRiscOs).map((entry) => [entry, riscOsName(entry)] as const),
  ]);
  return entries.map((entry) =>
    (names.get(entry) ?? entry.filename).replaceAll('\\', '/').normalize('NFC'),
  );
}

/** One name is too short to show its encoding, so all are decoded together. */
function dosNames(entries: Entry[]): [Entry, string | undefined][] {
  const lines = joinBytes(entries.flatMap(({ rawFilename }) => [rawFilename, [newline]]));
  const names = decodeText(lines, dosCodePages)?.split('\n');
  return entries.map((entry, place) => [entry, names?.[place]]);
}

function isFromRiscOs({ versionMadeBy, extraField }: Entry): boolean {
  return versionMadeBy >> 8 === acornSystem || extraField?.has(acornFieldId) === true;
}

function riscOsName({ rawFilename }: Entry): string {
  const character = (byte: number): string =>
    riscOsCharacters[byte - 0x80] ?? String.fromCharCode(byte);
  return Array.from(rawFilename, character).join('');
}
