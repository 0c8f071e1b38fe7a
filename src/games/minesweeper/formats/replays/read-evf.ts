import { t } from '../../../../lib/words';
import { ByteReader } from '../bytes';
import { FormatError } from '../errors';
import { checkSize, layoutOfBits } from '../layout';
import { addEvent, codedNames, type RawEvent, type RawReplay } from './mouse-events';
import { nameFrom } from './player-name';

export const latestEvfVersion = 4;
const wasConverted = 0x08;
const longPause = 255;
const resultCodes = [81, 82, 83, 99];
/** These only restate what the mouse events lead to. */
const isBoardEvent = (code: number): boolean => code >= 100 && code <= 121;
const [numberMetric, textMetric] = [200, 201];
const metricKeyLength = 2;

/* eslint-disable player/no-bare-words -- they are written in files */
/** RAWVF has names for modes 1 to 3, and takes any text for the rest. */
const modeNames = [
  ...[undefined, 'UPK', 'Cheat', 'Density', 'Windows 7', 'No guess', 'Strict no guess'],
  ...['Weak no guess', 'Quasi no guess', 'Strong guessable', 'Weak guessable'],
];
/* eslint-enable player/no-bare-words */

/** Viennasweeper numbers its modes in the same way. */
export function modeNumbered(number: number): RawReplay['mode'] {
  if (number >= 11)
    throw new FormatError(
      t(
        'It was played with automatic chording or flagging, which cannot be replayed.',
        {},
        'of a file',
      ),
    );
  return modeNames[number];
}

export function readEvf(bytes: Uint8Array): RawReplay {
  const reader = new ByteReader(bytes, () => t('The Metasweeper replay is cut short.'));
  const [version, summary] = reader.take(2);
  const settings = version >= 3 ? reader.unsigned() : 0;
  const grid = { height: reader.unsigned(), width: reader.unsigned() };
  const [count, squareSize, modeNumber] = [2, 1, 2].map((length) => reader.unsigned(length));
  checkSize(grid);
  const mode = modeNumbered(modeNumber);
  if (squareSize === 0)
    throw new FormatError(t('The Metasweeper replay does not say how big its squares are.'));
  const isLatest = version === latestEvfVersion;
  // The 3BV and the time; then, in version 4, the country and two dates.
  reader.skip(isLatest ? 24 : 5);
  const before = isLatest && summary & wasConverted ? 3 : 1;
  const after = isLatest ? 2 : version >= 2 ? 6 : 5;
  const player = Array.from({ length: before + 1 + after }, () => reader.untilZero())[before];
  if (isLatest) reader.skip(reader.unsigned(2));

  const layout = layoutOfBits(grid, reader.take(Math.ceil((grid.width * grid.height) / 8)));
  if (layout.mines.length !== count)
    throw new FormatError(
      t(
        'It states {count, plural, one {# mine} other {# mines}}, but its board has {found}.',
        {
          count,
          found: layout.mines.length,
        },
        'of a file',
      ),
    );
  const events = isLatest ? readEitherWay(reader, squareSize) : readEvents(reader, squareSize);
  return { layout, mode, player: nameFrom(player), questionMarks: (settings & 0x80) !== 0, events };
}

function readEvents(reader: ByteReader, squareSize: number): RawEvent[] {
  const events: RawEvent[] = [];
  for (let code; (code = reader.unsigned()) !== 0 && code !== 255;) {
    const name = codedNames[code] ?? unknownEvent(code);
    addEvent(events, {
      name,
      time: reader.unsigned(3),
      x: reader.unsigned(2) / squareSize,
      y: reader.unsigned(2) / squareSize,
    });
  }
  return events;
}

/**
 * The specification gives the place in a board event both as two bytes and as four. The right
 * reading is the one after which the checksum ends the file.
 */
function readEitherWay(reader: ByteReader, squareSize: number): RawEvent[] {
  for (let names = reader.unsigned(2); names > 0; names--) reader.untilZero();
  for (const placeLength of [2, 4]) {
    const attempt = reader.after(0);
    try {
      const events = readDifferences(attempt, squareSize, placeLength);
      if (attempt.unsigned(2) === attempt.bytesLeft) return events;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
  // A spoilt checksum does no harm to the game. Any other fault is reported from here.
  return readDifferences(reader, squareSize, undefined);
}

/** Without a `placeLength`, it refuses board events, since it could not tell what follows one. */
function readDifferences(
  reader: ByteReader,
  squareSize: number,
  placeLength: number | undefined,
): RawEvent[] {
  const events: RawEvent[] = [];
  let [time, x, y] = [0, 0, 0];
  for (let code; (code = reader.unsigned()) !== 0;) {
    time += reader.unsigned(code === longPause ? 2 : 1);
    if (code === longPause || resultCodes.includes(code)) continue;
    if (isBoardEvent(code)) reader.skip(placeLength ?? damaged());
    else if (code === numberMetric) reader.skip(metricKeyLength + 8);
    else if (code === textMetric) {
      reader.skip(metricKeyLength);
      reader.untilZero();
    } else {
      const name = codedNames[code] ?? unknownEvent(code);
      x += reader.signed16();
      y += reader.signed16();
      addEvent(events, { name, time, x: x / squareSize, y: y / squareSize });
    }
  }
  return events;
}

function damaged(): never {
  throw new FormatError(t('The Metasweeper replay is damaged or cut short.'));
}

function unknownEvent(code: number): never {
  throw new FormatError(
    t('The Metasweeper replay is damaged, or has a kind of event ({code}) that is not supported.', {
      code,
    }),
  );
}
