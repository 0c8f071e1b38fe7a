import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { followPointer } from '../../../../src/games/minesweeper/ui/field/field-pointer';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** How a touch ends, if the finger is `offsetAt(time)` pixels from where it landed. */
function endOfTouch(milliseconds, offsetAt, longPress = 350) {
  const field = document.createElement('div');
  const following = new AbortController();
  const inputs = [];
  followPointer(field, { width: 8, height: 8 }, following.signal, {
    handling: () => ({ longPress, tapFlags: false }),
    oninput: ({ type }) => inputs.push(type),
    onhold: () => {},
  });
  const touch = (type, time) => {
    const event = Object.defineProperty(new Event(type), 'timeStamp', { value: time });
    const finger = { pointerType: 'touch', isPrimary: true, pointerId: 1, clientY: 0 };
    field.dispatchEvent(Object.assign(event, finger, { clientX: offsetAt(time) }));
  };
  touch('pointerdown', 0);
  for (let time = 10; time <= milliseconds; time += 10) {
    vi.advanceTimersByTime(10);
    touch('pointermove', time);
  }
  touch('pointerup', milliseconds);
  following.abort();
  return inputs.slice(1).join();
}

test.each([150, 350, 1000])('a slow pan neither flags nor opens, at a wait of %i', (longPress) => {
  for (const speed of [20, 40, 100])
    expect(endOfTouch(1500, (time) => (speed * time) / 1000, longPress)).toBe('cancel');
});

test('nor does a slow pan that ends within a few pixels', () => {
  expect(endOfTouch(450, (time) => time / 50)).toBe('cancel');
});

test('a finger that rests, settles or trembles makes a long press', () => {
  expect(endOfTouch(360, () => 0)).toBe('fingerFlag');
  expect(endOfTouch(400, (time) => Math.min(5, time / 10))).toBe('fingerFlag');
  expect(endOfTouch(400, (time) => 3 * Math.sin(time / 20))).toBe('fingerFlag');
});

test('a tap that slips still opens', () => {
  expect(endOfTouch(100, (time) => time / 15)).toBe('release');
});
