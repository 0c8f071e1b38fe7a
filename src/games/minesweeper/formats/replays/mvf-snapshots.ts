import type { ByteReader } from '../bytes';
import { addEvent, type EventName, type RawEvent } from './mouse-events';

/** Minesweeper Clone records how the mouse stood, not what it did. The place is in pixels. */
export interface Snapshot {
  time: number;
  x: number;
  y: number;
  left: boolean;
  middle: boolean;
  right: boolean;
}

const squareSize = 16;
const buttons = [
  ['left', 'lc', 'lr'],
  ['right', 'rc', 'rr'],
  ['middle', 'mc', 'mr'],
] as const;

export function eventsOf(snapshots: Iterable<Snapshot>): RawEvent[] {
  const events: RawEvent[] = [];
  let before: Snapshot | undefined;
  let hasStarted = false;
  for (const now of snapshots) {
    // Clone's clock counts from the first record, even if the first release is stamped later.
    const time = hasStarted ? now.time : 0;
    const add = (name: EventName): void =>
      addEvent(events, { name, time, x: now.x / squareSize, y: now.y / squareSize });
    if (before && (now.x !== before.x || now.y !== before.y)) add('mv');
    for (const [button, press] of buttons) if (now[button] && !before?.[button]) add(press);
    for (const [button, , release] of buttons) if (before?.[button] && !now[button]) add(release);
    if (before?.left && !now.left) hasStarted = true;
    before = now;
  }
  return events;
}

/** From 0.97 on, the bits of every record are shuffled in one order, which a key fixes. */
export function* scrambledSnapshots(
  reader: ByteReader,
  version: '0.97' | '2006',
): Generator<Snapshot> {
  const length = version === '0.97' ? 5 : 6;
  const order = bitOrder(reader.unsigned(2), length);
  for (let left = reader.unsigned(3); left > 0; left--) {
    const record = reader.take(length);
    const bits = (first: number, last = first): number => {
      let value = 0;
      for (let n = last; n >= first; n--)
        value = 2 * value + ((record[order[n] >> 3] >> (order[n] & 7)) & 1);
      return value;
    };
    const held = { right: bits(0) === 1, middle: bits(1) === 1, left: bits(2) === 1 };
    yield version === '0.97'
      ? { ...held, y: bits(3, 11), x: bits(12, 20), time: 10 * bits(21, 27) + 1000 * bits(28, 37) }
      : { ...held, y: bits(3, 13) - 32, x: bits(14, 24) - 32, time: bits(25, 46) };
  }
}

/** Where each bit of the true record is stored. */
function bitOrder(key: number, length: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, length)
    .map((value) => String(Math.round(Math.abs(value) * 1e8) % 1e8).padStart(8, '0'))
    .join('');
  return [...Array(digits.length).keys()].sort((p, q) => Number(digits[p]) - Number(digits[q]));
}
