import { bytesOf, byteString } from '../../../../lib/bytes';
import { t } from '../../../../lib/words';
import { ByteReader } from '../bytes';
import { FormatError } from '../errors';
import { layoutOf } from '../layout';
import { addEvent, type EventName, type RawEvent, type RawReplay } from './mouse-events';
import { nameFrom } from './player-name';
import { latestEvfVersion } from './read-evf';

const squareSize = 16;
const customLevel = 6;
const levelSizes: Record<number, number[] | undefined> = {
  3: [8, 8, 10],
  4: [16, 16, 40],
  5: [30, 16, 99],
};
const names: Record<number, EventName | undefined> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  21: 'lr',
  9: 'rc',
  17: 'rr',
  145: 'rr',
  33: 'mc',
  65: 'mr',
  193: 'mr',
  11: 'sc',
};
const described = /\[[0-3]\|[^\]]*\]/;
const marksOn = 17;
/** How far on the description of the game, and later the player's name, may lie. */
const mostFiller = 4096;

/** There is no signature, so this goes by the level. */
export function looksLikeAvf(bytes: Uint8Array): boolean {
  if (bytes[5] !== customLevel && levelSizes[bytes[5]] === undefined) return false;
  // FreeSweeper writes a version of 0, which an .evf may have too.
  return bytes[0] === 0
    ? described.test(byteString(bytes.subarray(0, mostFiller)))
    : bytes[0] > latestEvfVersion;
}

export function readAvf(bytes: Uint8Array): RawReplay {
  const reader = new ByteReader(bytes, () => t('The Arbiter replay is cut short.'));
  reader.skip(5);
  const [width, height, count] = levelSizes[reader.unsigned()] ?? [
    reader.unsigned() + 1,
    reader.unsigned() + 1,
    reader.unsigned(2),
  ];
  const places = Array.from({ length: count }, () => ({
    y: reader.unsigned() - 1,
    x: reader.unsigned() - 1,
  }));
  const layout = layoutOf({ width, height }, places);

  const description = described.exec(byteString(bytes.subarray(reader.at, reader.at + mostFiller)));
  if (!description) throw new FormatError(t('The Arbiter replay is damaged or cut short.'));
  const questionMarks = bytes[reader.at + description.index - 2] === marksOn;
  reader.skip(description.index + description[0].length);
  while (!(bytes[reader.at + 1] <= 1 && bytes[reader.at + 2] === 1)) reader.skip(1);

  const events = readEvents(reader);
  return {
    layout,
    questionMarks,
    events,
    player: playerIn(bytes.subarray(reader.at, reader.at + mostFiller)),
  };
}

function readEvents(reader: ByteReader): RawEvent[] {
  const events: RawEvent[] = [];
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) return events;
    const name = names[code];
    if (!name)
      throw new FormatError(
        t('The Arbiter replay is damaged at mouse event {number}.', { number: events.length + 1 }),
      );
    const time = 1000 * (seconds - 1) + 10 * hundredths;
    addEvent(events, {
      name,
      time,
      x: (xHigh * 256 + xLow) / squareSize,
      y: (yHigh * 256 + yLow) / squareSize,
    });
  }
}

/** The name comes after a checksum, and after some lines that later versions add. */
function playerIn(trailer: Uint8Array): string {
  const text = byteString(trailer);
  const checksumAt = text.indexOf('cs=');
  const lines = checksumAt < 0 ? [] : text.slice(checksumAt + 20).split('\r');
  return nameFrom(bytesOf(lines.find((line) => !/^(RealTime|Skin):/.test(line)) ?? ''));
}
