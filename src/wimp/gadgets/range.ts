import { clamp } from '../geometry';
import { arrowOf, isPlainKey } from '../input/keys';

export interface Range {
  min: number;
  max: number;
  step?: number;
}

export function stepped(value: number, steps: number, { min, max, step = 1 }: Range): number {
  return clamp(value + steps * step, min, max);
}

/** The value that a key gives a slider or a bump field, if the key is one of theirs. */
export function valueAfterKey(
  event: KeyboardEvent,
  value: number,
  range: Range,
): number | undefined {
  const arrow = arrowOf(event);
  if (arrow) return stepped(value, arrow.x - arrow.y, range);
  const steps = { PageUp: 10, PageDown: -10, Home: -Infinity, End: Infinity }[event.key];
  return steps && isPlainKey(event) ? stepped(value, steps, range) : undefined;
}
