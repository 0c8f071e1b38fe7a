import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { shuffled } from '../../../../lib/chance';
import { matches, type Card, type Face } from '../cards';
import type { Pack } from '../pack';
import { nextPairs, withRound, type LessonProgress } from './progress';

export interface Round {
  before: LessonProgress;
  faceUp: boolean;
  /** Where every pair has two faces, the first faces come before the second. */
  layout: readonly Face[];
}

/** `clear` puts down the cards in hand, and takes them if they match. `pause` only keeps the time. */
export type RoundMove = { type: 'pick'; card: Card } | { type: 'clear' } | { type: 'pause' };

export type RoundEvent =
  | { type: 'picked'; card: Card }
  | { type: 'found' }
  /** It counts as a miss only if the first card's partner had been seen. */
  | { type: 'wrong'; counts: boolean };

export interface RoundState<SetUp extends Round = Round> {
  setUp: SetUp;
  /** The cards in hand: none, one or two. */
  picked: readonly Card[];
  seen: readonly boolean[];
  removed: readonly boolean[];
  /** Pairs, by their place in the set. */
  missed: readonly number[];
  /** The clock runs from the first card to the last pair. */
  clock?: { start: number; latest: number };
}

export function dealRound(
  before: LessonProgress,
  pack: Pack,
  faceUp: boolean,
  random: RandomGenerator,
): Round {
  const pairs = nextPairs(before, random).map((pair) => pack[pair]);
  const side = (which: 0 | 1): Face[] => shuffled(pairs, random).map((pair) => pair[which]);
  const hasSides = pairs.every(([first]) => first.side !== undefined);
  const layout = hasSides ? [...side(0), ...side(1)] : shuffled(pairs.flat(), random);
  return { before, faceUp, layout };
}

export function startRound<SetUp extends Round>(setUp: SetUp): RoundState<SetUp> {
  const { layout, faceUp } = setUp;
  const [seen, removed] = [layout.map(() => faceUp), layout.map(() => false)];
  return { setUp, picked: [], seen, removed, missed: [] };
}

export function holdsPair({ picked, setUp: { layout } }: RoundState): boolean {
  return picked.length === 2 && matches(layout[picked[0]], layout[picked[1]]);
}

export function isRoundOver({ removed }: RoundState): boolean {
  return removed.every(Boolean);
}

/** Whether the last pair has been picked, even if it is still on show. */
export function isClockStopped(state: RoundState): boolean {
  return state.removed.every(
    (gone, card) => gone || (holdsPair(state) && state.picked.includes(card)),
  );
}

export function playRound<SetUp extends Round>(
  old: RoundState<SetUp>,
  move: RoundMove & { time: number },
): { state: RoundState<SetUp>; events?: RoundEvent[] } {
  const start = old.clock?.start ?? move.time;
  const state = isClockStopped(old) ? old : { ...old, clock: { start, latest: move.time } };
  if (move.type === 'pause') return { state };
  if (move.type === 'pick') return pick(state, move.card);
  const taken = holdsPair(state) ? state.picked : [];
  const removed = state.removed.map((gone, card) => gone || taken.includes(card));
  return { state: { ...state, picked: [], removed } };
}

function pick<SetUp extends Round>(
  old: RoundState<SetUp>,
  card: Card,
): { state: RoundState<SetUp>; events: RoundEvent[] } {
  if (old.removed[card] !== false || old.picked.length > 1 || old.picked.includes(card)) {
    throw new RangeError('That card cannot be picked.');
  }
  const state = { ...old, picked: [...old.picked, card], seen: old.seen.with(card, true) };
  const picked: RoundEvent = { type: 'picked', card };
  if (state.picked.length === 1) return { state, events: [picked] };
  if (holdsPair(state)) return { state, events: [picked, { type: 'found' }] };

  const { layout } = state.setUp;
  const [first] = state.picked;
  const counts = layout.some(
    (face, other) =>
      other !== first && old.seen[other] && !old.removed[other] && matches(face, layout[first]),
  );
  const missed = counts ? [...new Set([...old.missed, layout[first].pair])] : old.missed;
  return { state: { ...state, missed }, events: [picked, { type: 'wrong', counts }] };
}

/** The lesson with as much of this round as has been played. */
export function progressOf({ setUp, removed, missed, clock }: RoundState): LessonProgress {
  const { before, layout, faceUp } = setUp;
  if (!clock) return before;
  const found = layout
    .map(({ pair }) => pair)
    .filter((pair) => layout.every((face, card) => face.pair !== pair || removed[card]));
  return withRound(before, { found, missed, faceUp, time: clock.latest - clock.start });
}
