import { arrowOf, clamp, isPlainKey } from '../../../../wimp';
import type { Grid, Point } from '../../rules/grid';
import type { Gesture } from '../../rules/moves';

const actionKeys: Record<string, 'open' | 'flag' | undefined> = {
  ' ': 'open',
  Enter: 'open',
  f: 'flag',
  F: 'flag',
};

const jumpKeys: Record<string, Point | undefined> = {
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -Infinity },
  PageDown: { x: 0, y: Infinity },
};

/** What a key does with the cursor at a square, and where the cursor is afterwards. */
export function keyGesture(
  event: KeyboardEvent,
  { x, y }: Point,
  { width, height }: Grid,
): (Gesture & Point) | undefined {
  if (!isPlainKey(event)) return undefined;
  const key = actionKeys[event.key];
  // A held key acts once, or a flag would flicker.
  if (key) return event.repeat ? { type: 'point', x, y } : { type: 'key', key, x, y };
  const step = arrowOf(event) ?? jumpKeys[event.key];
  if (!step) return undefined;
  return { type: 'point', x: clamp(x + step.x, 0, width - 1), y: clamp(y + step.y, 0, height - 1) };
}
