import type { MouseState } from './mouse';
import type { Gesture, SquareMove } from './moves';

/** Counted as Arbiter counts them, useless ones included, so that players can compare. */
export interface Clicks {
  left: number;
  right: number;
  chord: number;
  /** The right button is down and changed no mark. It is a click unless a chord comes of it. */
  rightInDoubt: boolean;
}

interface Handling {
  input: Gesture;
  before: MouseState;
  action: SquareMove['type'] | undefined;
  canMark: boolean;
}

export function noClicks(): Clicks {
  return { left: 0, right: 0, chord: 0, rightInDoubt: false };
}

export function totalClicks({ left, right, chord }: Clicks): number {
  return left + right + chord;
}

export function countClick(clicks: Clicks, { input, before, action, canMark }: Handling): void {
  if (action === 'open') clicks.left++;
  else if (action === 'chord') {
    clicks.chord++;
    clicks.rightInDoubt = false;
  } else if (action === 'mark') {
    clicks.rightInDoubt = input.type === 'press' && !canMark;
    if (!clicks.rightInDoubt) clicks.right++;
  } else if (input.type === 'release' && input.button === 'right' && before === 'right') {
    if (clicks.rightInDoubt) clicks.right++;
    clicks.rightInDoubt = false;
  }
}
