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

const JUMPS: Record<string, number | undefined> = {
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

/** The value of a slider or a bump field after a key. It claims the keys that it uses. */
export function steppedByKey(event: KeyboardEvent, value: number, range: Range): number {
  const arrow = arrowOf(event);
  const steps = arrow ? arrow.x - arrow.y : JUMPS[event.key];
  if (!steps || !isPlainKey(event)) return value;
  event.preventDefault();
  return stepped(value, steps, range);
}
