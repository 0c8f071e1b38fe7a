import { t } from '../../../../lib/words';
import { applyMove, stateOf } from '../../rules/apply';
import type { Square } from '../../rules/grid';
import { applyInput } from '../../rules/input';
import type { Button, MouseState } from '../../rules/mouse';
import type { Gesture, Recording } from '../../rules/moves';
import { isOver } from '../../rules/state';
import { FormatError } from '../errors';
import { plainRules, recordingOn, type Layout } from '../layout';

/**
 * As RAWVF names them, and: `pf`, a flag placed before the start; `cc`, the second button going
 * down; `lt`, `rt` and `tm`, the left, right or middle button changing state.
 */
export type EventName =
  'mv' | 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'sc' | 'mt' | 'pf' | 'cc' | 'lt' | 'rt' | 'tm';

/** By code, in .rmv and .evf files. */
export const codedNames: readonly (EventName | undefined)[] = [
  ...([undefined, 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'lt', 'rt', 'tm'] as const),
];

/** The time is in milliseconds, and the place in squares. */
export interface RawEvent {
  name: EventName;
  time: number;
  x: number;
  y: number;
}

/** What every kind of replay file holds. */
export interface RawReplay {
  layout: Layout;
  player: string;
  questionMarks: boolean;
  clickChords?: boolean;
  /** As RAWVF's `Mode` line has it. A standard game has none. */
  mode?: string;
  /** What was open and flagged before the player began. */
  given?: { open: Square[]; flags: Square[] };
  events: RawEvent[];
}

export interface Replay extends Layout {
  type: 'replay';
  player: string;
  seconds: number;
  outcome: 'won' | 'lost' | 'unfinished';
  recording: Recording;
}

const mostEvents = 1_000_000;

export function addEvent(events: RawEvent[], event: RawEvent): void {
  if (events.push(event) > mostEvents)
    throw new FormatError(t('It has more than the limit of a million events.', {}, 'of a file'));
}

/** Plays the events through the mouse and the rules of a live game, with the replay's own options. */
export function playEvents({
  layout,
  player,
  questionMarks,
  clickChords = false,
  mode,
  given,
  events,
}: RawReplay): Replay {
  if (events.length === 0)
    throw new FormatError(t('It has no mouse events, so it may be cut short.', {}, 'of a file'));
  const { setUp, log } = recordingOn(layout, { ...plainRules, questionMarks, clickChords });
  const [practice, wasHelped] = ['upk', 'cheat'].map((name) => mode?.toLowerCase() === name);
  const foreign = mode && !practice && !wasHelped ? { foreignMode: mode } : {};
  const state = stateOf({ setUp: { ...setUp, practice, ...foreign }, log });
  if (given) applyMove(state, { type: 'preset', ...given, time: 0 });
  if (wasHelped) applyMove(state, { type: 'help', time: 0 });
  const gesturesOf = gestureReader();
  let [time, start, end] = [0, NaN, NaN];
  for (const event of events) {
    if (isOver(state)) break;
    // Some programs' times step back a little, and a log's may not.
    time = Math.max(time, event.time - events[0].time);
    if (event.name === 'mt') {
      applyMove(state, {
        type: 'choose',
        rules: { ...state.rules, questionMarks: !state.rules.questionMarks },
        time,
      });
      continue;
    }
    for (const gesture of gesturesOf(event.name, state.mouse)) {
      const move = applyInput(state, { ...gesture, x: event.x, y: event.y, time });
      if (move) applyMove(state, { ...move, time });
    }
    if (Number.isNaN(start) && state.progress.phase !== 'ready') start = event.time;
    end = event.time;
  }
  const { phase } = state.progress;
  return {
    type: 'replay',
    ...layout,
    player,
    seconds: Math.max(0, end - start) / 1000 || 0,
    outcome: phase === 'won' || phase === 'lost' ? phase : 'unfinished',
    recording: { setUp: state.setUp, log: state.log },
  };
}

/** Some events mean one thing or another by which buttons are down. */
function gestureReader(): (name: Exclude<EventName, 'mt'>, mouse: MouseState) => Gesture[] {
  const held = new Set<Button>();
  let leftMeans: Button = 'left';

  function change(mouse: MouseState, button: Button, isPress = !held.has(button)): Gesture[] {
    const wasHeld = held.has(button);
    held[isPress ? 'add' : 'delete'](button);
    const meant = button === 'left' ? leftMeans : button;
    const gesture: Gesture = { type: isPress ? 'press' : 'release', button: meant };
    // As in Arbiter, the middle button and the other two work side by side.
    if (meant === 'middle' && !isPress && wasHeld && mouse !== 'middle')
      return [{ type: 'middleClick' }];
    const interrupts = isPress && meant !== 'middle' && mouse === 'middle' && held.has('middle');
    return interrupts ? [{ type: 'cancel' }, gesture] : [gesture];
  }

  return (name, mouse) => {
    if (name === 'mv') return [{ type: 'point' }];
    if (name === 'pf') return [{ type: 'key', key: 'flag' }];
    if (name === 'tm') return change(mouse, 'middle');
    if (name === 'sc' || !held.has('left')) leftMeans = name === 'sc' ? 'middle' : 'left';
    if (name === 'sc') return change(mouse, 'left', true);
    if (name === 'cc') return change(mouse, held.has('left') ? 'right' : 'left', true);
    const button = name[0] === 'l' ? 'left' : name[0] === 'r' ? 'right' : 'middle';
    return change(mouse, button, name[1] === 't' ? undefined : name[1] === 'c');
  };
}
