import { t } from '../../../../lib/words';
import { squareAt } from '../../rules/grid';
import { FormatError } from '../errors';
import { checkedLayout, checkSize, type Layout } from '../layout';
import { tidyName } from '../text';
import {
  addEvent,
  playEvents,
  type EventName,
  type RawEvent,
  type RawReplay,
  type Replay,
} from './mouse-events';
import { checkEnding } from './rawvf-ending';

const mouseName = /^-?[\d.,]+\s+(mv|lc|lr|rc|rr|mc|mr|sc|mt)\b/i;
const mouseLine = /^(-?\d+(?:[.,]\d+)?)\s+\w+\s+(?:-?\d+\s+-?\d+\s+)?\(\s*(-?\d+)\s+(-?\d+)\s*\)/;

export const isBoardLine = (line: string): boolean => /^board\s*:$/i.test(line);

/** `lines` are not blank. */
export function readRawvf(lines: string[]): Replay {
  const boardAt = lines.findIndex(isBoardLine);
  const header = new Map(
    lines.slice(0, boardAt).map((line) => {
      const colon = line.indexOf(':');
      return [
        line.slice(0, Math.max(0, colon)).trim().toLowerCase(),
        line.slice(colon + 1).replace(/^[ \t]+/, ''),
      ];
    }),
  );
  const isOn = (key: string): boolean => header.get(key)?.toLowerCase() === 'on';
  const layout = readBoard(header, lines.slice(boardAt + 1));
  const textAt = (key: string): string => tidyName(header.get(key) ?? '');
  const mode = textAt('mode');
  const eventLines = lines.slice(boardAt + 1 + layout.height);
  const events = readEvents(eventLines, numberAt(header, 'SquareSize', 16) || 16);
  const replay = playEvents({
    layout,
    mode: mode.toLowerCase() === 'classic' ? undefined : mode,
    player: textAt('player'),
    questionMarks: isOn('marks') || isOn('questionmarks'),
    clickChords: isOn('superclick'),
    ...withHeadStartApart(layout, events, numberAt(header, 'GivenClicks', 0)),
  });
  checkEnding(replay, { header, lines: eventLines, events });
  return replay;
}

/** A game that began part-way is saved with clicks that lead up to it, which were not the player's. */
function withHeadStartApart(
  layout: Layout,
  events: RawEvent[],
  givenClicks: number,
): Pick<RawReplay, 'events' | 'given'> {
  if (givenClicks === 0) return { events };
  const presses = events.slice(0, 2 * givenClicks);
  const [open, flags] = ['lc', 'rc'].map((wanted) =>
    presses.flatMap((event) => (event.name === wanted ? (squareAt(layout, event) ?? []) : [])),
  );
  const mines = new Set(layout.mines);
  if (open.length + flags.length !== givenClicks || open.some((square) => mines.has(square)))
    throw new FormatError(
      t('The position that it starts from is damaged or cut short.', {}, 'of a file'),
    );
  return { events: events.slice(2 * givenClicks), given: { open, flags } };
}

function numberAt(header: Map<string, string>, key: string, otherwise?: number): number {
  const text = header.get(key.toLowerCase()) || String(otherwise);
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new FormatError(
    t('Its "{key}" line is missing, or is not a whole number.', { key }, 'of a file'),
  );
}

function readBoard(header: Map<string, string>, lines: string[]): Layout {
  const grid = { width: numberAt(header, 'Width'), height: numberAt(header, 'Height') };
  checkSize(grid);
  const rows = Array.from({ length: grid.height }, (_, y) => lines[y] ?? '');
  const wrong = rows.findIndex((row) => row.length !== grid.width || /[^*0]/.test(row));
  if (wrong >= 0)
    throw new FormatError(
      t(
        'Row {row} of its board is not {width, plural, one {# square} other {# squares}} of "*" and "0".',
        { row: wrong + 1, width: grid.width },
        'of a file',
      ),
    );
  if (/^[*0]+$/.test(lines[grid.height] ?? ''))
    throw new FormatError(
      t(
        'Its board has more than the {height, plural, one {# row} other {# rows}} that it states.',
        { height: grid.height },
        'of a file',
      ),
    );
  const squares = rows.join('');
  const mines = [...Array(squares.length).keys()].filter((square) => squares[square] === '*');
  const stated = numberAt(header, 'Mines', mines.length);
  if (stated !== mines.length)
    throw new FormatError(
      t(
        'It states {stated, plural, one {# mine} other {# mines}}, but its board has {found}.',
        {
          stated,
          found: mines.length,
        },
        'of a file',
      ),
    );
  return checkedLayout(grid, mines);
}

function readEvents(lines: string[], squareSize: number): RawEvent[] {
  const events: RawEvent[] = [];
  for (const line of lines) {
    const name = mouseName.exec(line)?.[1].toLowerCase() as EventName | undefined;
    if (!name) continue;
    const [, seconds, x, y] =
      // eslint-disable-next-line player/no-bare-words -- a line of the file
      mouseLine.exec(name === 'mt' ? `${parseFloat(line)} mt (0 0)` : line) ?? [];
    const time = Math.round(1000 * Number(seconds?.replace(',', '.')));
    if (![time, Number(x), Number(y)].every(Number.isSafeInteger)) {
      throw new FormatError(
        t('Mouse event {number} is damaged or cut short.', { number: events.length + 1 }),
      );
    }
    addEvent(events, { name, time, x: Number(x) / squareSize, y: Number(y) / squareSize });
  }
  return events;
}
