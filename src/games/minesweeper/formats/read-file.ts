import { byteString } from '../../../lib/bytes';
import { decodeText, inAnyEncoding } from '../../../lib/text';
import { t } from '../../../lib/words';
import { looksLikeCutMbf, looksLikeMbf, readMbf } from './boards/mbf';
import { mineHeader, readMine, type Board, type SeenPosition } from './boards/mine';
import { FormatError } from './errors';
import { playEvents, type Replay } from './replays/mouse-events';
import { replayEncodings } from './replays/player-name';
import { looksLikeAvf, readAvf } from './replays/read-avf';
import { latestEvfVersion, readEvf } from './replays/read-evf';
import { looksLikeMvf, readMvf } from './replays/read-mvf';
import { isBoardLine, readRawvf } from './replays/read-rawvf';
import { readRmv } from './replays/read-rmv';
import { linesOf } from './text';

export type MinesweeperFile = Replay | Board | SeenPosition;

export const mostMegabytes = 32;
const whatOpens = (): string =>
  t('Minesweeper opens .avf, .mvf, .rmv, .evf and RAWVF replays, and .mbf and .mine boards.');

export function readFile(bytes: Uint8Array): Promise<MinesweeperFile> {
  return inAnyEncoding(() => readByContent(bytes));
}

export function readByContent(bytes: Uint8Array): MinesweeperFile {
  checkLength(bytes.length);
  if (byteString(bytes.subarray(0, 4)) === '*rmv') return playEvents(readRmv(bytes));
  const fromText = readText(bytes);
  if (fromText) return fromText;
  if (looksLikeMbf(bytes)) return boardOf(bytes);
  if (looksLikeMvf(bytes)) return playEvents(readMvf(bytes));
  if (looksLikeCutMbf(bytes)) throw new FormatError(t('The board is cut short.'));
  if (looksLikeAvf(bytes)) return playEvents(readAvf(bytes));
  if (bytes[0] <= latestEvfVersion) return playEvents(readEvf(bytes));
  throw new FormatError(
    `${t('It is cut short, or is not a kind of file that is supported.', {}, 'of a file')} ${whatOpens()}`,
  );
}

export function checkLength(length: number): void {
  if (length === 0) throw new FormatError(t('It is empty.', {}, 'of a file'));
  if (length > mostMegabytes * 2 ** 20)
    throw new FormatError(
      t('It is larger than the limit of {mostMegabytes} MB.', { mostMegabytes }, 'of a file'),
    );
}

/** Each text format shows in its ASCII alone, so a binary file needs no encoding to be detected. */
function mayBeText(bytes: Uint8Array): boolean {
  const ascii = byteString(bytes).replace(/[^\t\n\r -~]+/g, '');
  const [first = ''] = linesOf(ascii.trimStart().slice(0, 1000));
  return /board|^\s*raw|^[\s\da-f]{8,}$/i.test(ascii) || mineHeader.test(first);
}

function readText(bytes: Uint8Array): MinesweeperFile | undefined {
  if (!mayBeText(bytes)) return undefined;
  const text = decodeText(bytes, replayEncodings);
  if (text === undefined) return undefined;
  const lines = linesOf(text).filter(Boolean);
  if (lines.some(isBoardLine)) return readRawvf(lines);
  if (mineHeader.test(lines[0] ?? '')) return readMine(lines);
  if (/^raw(vf)?_/i.test(lines[0] ?? ''))
    throw new FormatError(
      t(
        'It has no "Board:" line: it is cut short, or is only a report on a replay.',
        {},
        'of a file',
      ),
    );
  const hex = lines.join('').replace(/[ \t]/g, '');
  if (!/^[\da-f]{8,}$/i.test(hex)) return undefined;
  const decoded = Uint8Array.from(hex.match(/..?/g) ?? [], (pair) => parseInt(pair, 16));
  if (hex.length % 2 === 0 && looksLikeMbf(decoded)) return boardOf(decoded);
  throw new FormatError(t('The board is cut short, or has more mines than it states.'));
}

function boardOf(mbf: Uint8Array): Board {
  return { type: 'board', ...readMbf(mbf), open: [], flags: [] };
}
