import { t } from '../../../../lib/words';
import { ByteReader } from '../bytes';
import { FormatError } from '../errors';
import { layoutOf, type Layout } from '../layout';
import type { RawReplay } from './mouse-events';
import { eventsOf, scrambledSnapshots, type Snapshot } from './mvf-snapshots';
import { nameFrom } from './player-name';

const earlySizes = ['8 8', '16 16', '30 16'];
const earlyRecordLength = 8;
const checksumLength = 32;

const knownBoard = 'UPK';
const modeNamed = (number: number): RawReplay['mode'] =>
  number >= 4 ? 'Cheat' : [undefined, undefined, 'Density', knownBoard][number];

const cutShort = (): string =>
  t('The Minesweeper Clone replay is cut short.', {}, 'Minesweeper Clone is a name');
const isSigned = (bytes: Uint8Array): boolean => bytes[0] === 0x11 && bytes[1] === 0x4d;

export function looksLikeMvf(bytes: Uint8Array): boolean {
  return isSigned(bytes) || looksUnsigned(bytes) || looksEarly(bytes);
}

/** Other formats can begin with two zeros too, so its parts must add up to its length. */
function looksUnsigned(bytes: Uint8Array): boolean {
  if (bytes[0] !== 0 || bytes[1] !== 0) return false;
  const nameAt = 34 + 2 * (bytes[32] * 256 + bytes[33]);
  const countAt = nameAt + bytes[nameAt] + 3;
  const count = bytes[countAt] * 65536 + bytes[countAt + 1] * 256 + bytes[countAt + 2];
  return count > 0 && bytes.length === countAt + 3 + 5 * count + checksumLength;
}

/** Version 0.96 and earlier begin as an .mbf does, and go on. */
function looksEarly(bytes: Uint8Array): boolean {
  const boardEnd = 4 + 2 * (bytes[2] * 256 + bytes[3]);
  return (
    earlySizes.includes(`${bytes[0]} ${bytes[1]}`) &&
    bytes.length >= boardEnd + earlyRecordLength &&
    bytes.subarray(4, boardEnd).every((place, n) => place < bytes[n % 2])
  );
}

export function readMvf(bytes: Uint8Array): RawReplay {
  const reader = new ByteReader(bytes, cutShort);
  if (bytes[0] === 0) return readBody(reader.after(7), '0.97');
  if (!isSigned(bytes)) return readEarly(bytes);
  // The last digit of the year of its copyright is the only sign of the version.
  switch (String.fromCharCode(reader.after(27).unsigned())) {
    case '5':
      return readBody(reader.after(74), '0.97');
    case '8':
      return { ...readBody(reader.after(74), '0.97'), mode: knownBoard };
    case '6':
    case '7':
      return readBody(reader.after(71), '2006');
    default:
      throw new FormatError(
        t(
          'It is from a version of Minesweeper Clone that is not supported.',
          {},
          'Minesweeper Clone is a name',
        ),
      );
  }
}

function readBody(reader: ByteReader, version: '0.97' | '2006'): RawReplay {
  // The date and the level.
  reader.skip(8);
  const mode = modeNamed(reader.unsigned());
  // The time, and in 0.97 the statistics.
  reader.skip(version === '0.97' ? 13 : 3);
  const questionMarks = reader.unsigned() !== 0;
  const layout = readLayout(reader, 1);
  const player = nameFrom(reader.take(reader.unsigned()));
  const events = eventsOf(scrambledSnapshots(reader, version));
  return { layout, mode, questionMarks, player, events };
}

function readLayout(reader: ByteReader, origin: number): Layout {
  const grid = { width: reader.unsigned(), height: reader.unsigned() };
  const places = Array.from({ length: reader.unsigned(2) }, () => ({
    x: reader.unsigned() - origin,
    y: reader.unsigned() - origin,
  }));
  return layoutOf(grid, places);
}

function readEarly(bytes: Uint8Array): RawReplay {
  const { tailLength, nameLength } = earlyTailOf(bytes);
  const whole = new ByteReader(bytes, cutShort);
  const body = whole.section(Math.max(0, bytes.length - tailLength));
  const layout = readLayout(body, 0);
  const questionMarks = body.take(2)[0] !== 0;
  const stated = 1000 * whole.unsigned(2) + 10 * whole.unsigned();
  const name = whole.take(nameLength);
  // Records, which are full of zeros, stand where a file that was cut short should have text.
  if ((nameLength > 0 ? name : whole.take(10)).includes(0)) throw new FormatError(cutShort());
  const player = nameFrom(name);
  return { layout, questionMarks, player, events: eventsOf(earlySnapshots(body, stated)) };
}

/** The tail is the time, the name if there is one, and a checksum of one of two kinds. */
function earlyTailOf(bytes: Uint8Array): { tailLength: number; nameLength: number } {
  const textAt = (...fromEnd: number[]): string =>
    String.fromCharCode(...fromEnd.map((back) => bytes.at(-back) ?? 0));
  if (!/\d/.test(textAt(22, 1))) return { tailLength: 125, nameLength: 100 };
  if (textAt(13, 12, 11) === '   ') return { tailLength: 113, nameLength: 100 };
  return { tailLength: 13, nameLength: 0 };
}

/** They have no count, and need not fill their space, so they end where their times stop making sense. */
function* earlySnapshots(reader: ByteReader, stated: number): Generator<Snapshot> {
  let last: Snapshot | undefined;
  while (reader.bytesLeft >= earlyRecordLength) {
    const [seconds, hundredths, buttons] = reader.take(3);
    const [x, y] = [2, 2, 1].map((length) => reader.unsigned(length));
    const time = 1000 * seconds + 10 * hundredths;
    if (time < (last?.time ?? 0) || time > stated) break;
    const [left, middle, right] = [1, 2, 4].map((bit) => (buttons & bit) !== 0);
    yield (last = { time, x, y, left, middle, right });
  }
  if (!last || stated - last.time > 1000)
    throw new FormatError(
      t(
        'The Minesweeper Clone replay stops before its stated time, so it may be damaged.',
        {},
        'Minesweeper Clone is a name',
      ),
    );
  // The release that ended the game is not always saved.
  yield { ...last, left: false, middle: false, right: false };
}
