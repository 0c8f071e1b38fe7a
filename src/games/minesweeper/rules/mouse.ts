export type Button = 'left' | 'middle' | 'right';

export interface ButtonChange {
  readonly type: 'press' | 'release';
  readonly button: Button;
}

/** `spent` is the left button still held after a chord: letting it go must open nothing. */
export type MouseState = 'idle' | 'left' | 'right' | 'both' | 'spent' | 'middle';

export interface MouseStep {
  readonly state: MouseState;
  /** Done to the square under the pointer now, wherever the press began. */
  readonly action?: 'open' | 'mark' | 'chord';
}

type Steps = Partial<Record<`${ButtonChange['type']} ${Button}`, MouseStep>>;

/** Left acts on release, right on press, and a chord on the first release of the two. */
const steps: Record<MouseState, Steps> = {
  idle: {
    'press left': { state: 'left' },
    'press right': { state: 'right', action: 'mark' },
    'press middle': { state: 'middle' },
  },
  left: {
    'release left': { state: 'idle', action: 'open' },
    'press right': { state: 'both' },
  },
  right: {
    'release right': { state: 'idle' },
    'press left': { state: 'both' },
  },
  both: {
    'release left': { state: 'right', action: 'chord' },
    'release right': { state: 'spent', action: 'chord' },
  },
  spent: {
    'release left': { state: 'idle' },
    'press right': { state: 'both' },
  },
  middle: {
    'release middle': { state: 'idle', action: 'chord' },
  },
};

/** The classic mouse. A change that makes no sense, such as a stray release, does nothing. */
export function stepMouse(state: MouseState, { type, button }: ButtonChange): MouseStep {
  return steps[state][`${type} ${button}`] ?? { state };
}

/** What letting go would do, which decides the squares that look pressed. */
export function pendingAction(state: MouseState): 'open' | 'chord' | undefined {
  if (state === 'left') return 'open';
  return state === 'both' || state === 'middle' ? 'chord' : undefined;
}
