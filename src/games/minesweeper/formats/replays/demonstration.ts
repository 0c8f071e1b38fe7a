import { cornerOf, type Point } from '../../rules/grid';
import type { Recording, SquareMove } from '../../rules/moves';
import type { Layout } from '../layout';
import { playEvents, type RawEvent } from './mouse-events';

/** For each click, the pointer glides to its square and then holds the button. In milliseconds. */
const glide = { steps: 10, each: 25 };
const hold = 150;

/** These clicks as an unhurried hand would make them. Nobody did, so it counts as helped. */
export function demonstration(layout: Layout, clicks: readonly SquareMove[]): Recording {
  const events: RawEvent[] = [];
  let time = 0;
  let from: Point | undefined;
  for (const { type, square } of clicks) {
    const corner = cornerOf(layout, square);
    const to = { x: corner.x + 0.5, y: corner.y + 0.5 };
    from ??= to;
    for (let step = 1; step <= glide.steps; step++) {
      const share = step / glide.steps;
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      events.push({ name: 'mv', time: (time += glide.each), x, y });
    }
    events.push({ name: type === 'mark' ? 'rc' : 'lc', time, ...to });
    events.push({ name: type === 'mark' ? 'rr' : 'lr', time: (time += hold), ...to });
    from = to;
  }
  const options = { questionMarks: false, clickChords: true, mode: 'cheat' };
  return playEvents({ layout, player: '', events, ...options }).recording;
}
