import { t } from '../../../../lib/words';
import type { Point } from '../../rules/grid';
import { ByteReader } from '../bytes';
import { FormatError } from '../errors';
import { layoutOf } from '../layout';
import { addEvent, codedNames, type RawEvent, type RawReplay } from './mouse-events';
import { nameFrom } from './player-name';
import { modeNumbered } from './read-evf';

/** Version 1 measures from the corner of the window, not of the board. */
const windowOffset = { x: 12, y: 56 };
const shortMove = 28;

export function readRmv(bytes: Uint8Array): RawReplay {
  const reader = new ByteReader(bytes, () => t('The Viennasweeper replay is cut short.'));
  reader.skip(4);
  const version = reader.unsigned(2);
  if (version !== 1 && version !== 2)
    throw new FormatError(
      t(
        'It is a Viennasweeper replay of version {version}, and only 1 and 2 can be read.',
        {
          version,
        },
        'of a file',
      ),
    );
  const isOld = version === 1;
  reader.skip(isOld ? 4 : 6);
  // The width of each section's length. A section that this version lacks has none.
  const lengths = [isOld ? 2 : 0, 2, 2, 2, 2, 2, isOld ? 0 : 2, 4].map((width) =>
    reader.unsigned(width),
  );
  reader.skip(2);
  const [, , player, board, flags, properties, , events] = lengths.map((length) =>
    reader.section(length),
  );

  board.skip(4);
  const layout = layoutOf({ width: board.unsigned(), height: board.unsigned() }, placesIn(board));
  const [marks, , modeNumber, , , , size] = properties.take(lengths[5]);
  const mode = modeNumbered(modeNumber);
  const squareSize = isOld ? 16 : size;
  if (!squareSize)
    throw new FormatError(t('The Viennasweeper replay does not say how big its squares are.'));

  const mouse = readEvents(events, isOld ? windowOffset : { x: 0, y: 0 }, squareSize);
  const time = mouse.at(0)?.time ?? 0;
  const preFlags = (flags.isAtEnd ? [] : placesIn(flags)).map((place): RawEvent => ({
    name: 'pf',
    time,
    ...place,
  }));
  // Recording starts at the first release, so its press is supplied.
  const press: RawEvent[] = mouse.at(0)?.name === 'lr' ? [{ ...mouse[0], name: 'lc' }] : [];
  return {
    layout,
    mode,
    questionMarks: marks === 1,
    player: player.unsigned(2) > 0 ? nameFrom(player.take(player.unsigned())) : '',
    events: [...preFlags, ...press, ...mouse],
  };
}

function placesIn(reader: ByteReader): Point[] {
  return Array.from({ length: reader.unsigned(2) }, () => ({
    x: reader.unsigned(),
    y: reader.unsigned(),
  }));
}

function readEvents(reader: ByteReader, offset: Point, squareSize: number): RawEvent[] {
  const events: RawEvent[] = [];
  let [time, x, y] = [0, 0, 0];
  for (;;) {
    const code = reader.unsigned();
    if (code >= 15 && code <= 17) return events;
    if (code >= 1 && code <= 7) {
      time = reader.unsigned(3);
      reader.skip(1);
      [x, y] = [reader.signed16() - offset.x, reader.signed16() - offset.y];
    } else if (code === shortMove) {
      time += reader.unsigned();
      const change = reader.unsigned();
      [x, y] = [x + ((change << 24) >> 28), y + ((change << 28) >> 28)];
    } else {
      if (code === 8 || code > shortMove)
        throw new FormatError(
          t('The Viennasweeper replay is damaged after mouse event {number}.', {
            number: events.length,
          }),
        );
      // These only restate what the mouse did.
      reader.skip(code === 0 ? 4 : 2);
      continue;
    }
    addEvent(events, {
      name: codedNames[code] ?? 'mv',
      time,
      x: x / squareSize,
      y: y / squareSize,
    });
  }
}
