import { arrowOf, clamp, isPlainKey, type Point, type Size } from '../wimp';

const jumps: Record<string, Point | undefined> = {
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -Infinity },
  PageDown: { x: 0, y: Infinity },
};

/** Where a key takes the cursor, if it is one that moves it. */
export function destination(event: KeyboardEvent, { x, y }: Point, size: Size): Point | undefined {
  const step = isPlainKey(event) ? (arrowOf(event) ?? jumps[event.key]) : undefined;
  return (
    step && { x: clamp(x + step.x, 0, size.width - 1), y: clamp(y + step.y, 0, size.height - 1) }
  );
}
