import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { shuffled } from '../../../../lib/chance';
import { matches, type Card, type Face } from '../cards';
import { cardsFor, kindsFrom } from '../kinds';
import type { Pack } from '../pack';
import { nextPairs, roundSize, type LessonProgress, type Spent } from './progress';

export interface Round {
  faceUp: boolean;
  /** Where every pair has two sides, the first faces come before the second. */
  layout: readonly Face[];
}

/** `clear` puts down the cards in hand, and takes them if they match. `pause` only keeps the time. */
export type RoundMove = { type: 'pick'; card: Card } | { type: 'clear' } | { type: 'pause' };

export type RoundEvent =
  | { type: 'picked'; card: Card }
  | { type: 'found' }
  /** It counts as a miss only if the first card's partner had been seen. */
  | { type: 'wrong'; counts: boolean }
  /** Once a round for each pair: as it is first missed, or as its last card is taken with no miss. */
  | { type: 'answered'; card: Card; isRight: boolean };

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
  const kinds = kindsFrom(pack, nextPairs(before, random), roundSize(before));
  const chosen = kinds.flat();
  // A pair that clashes with all the others is dealt twice, to make a board.
  const pairs = cardsFor(pack, kinds, chosen.length > 1 ? chosen : [...chosen, ...chosen]);
  const side = (which: 0 | 1): Face[] => shuffled(pairs, random).map((pair) => pair[which]);
  const hasSides = pairs.every(([first]) => first.side !== undefined);
  const layout = hasSides ? [...side(0), ...side(1)] : shuffled(pairs.flat(), random);
  return { faceUp, layout };
}

/** Whether no known pair takes the place of one that is waiting. */
export function isWorthPlaying(
  { layout }: Round,
  { waiting }: LessonProgress,
  pack: Pack,
): boolean {
  const dealt = new Set(layout.map(({ pair }) => pair));
  const toLearn = waiting.filter((pair) => dealt.has(pair));
  const others = waiting.filter((pair) => !dealt.has(pair));
  const most = kindsFrom(pack, [...toLearn, ...others], dealt.size).flat().length;
  return toLearn.length === most;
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
  const { layout } = state.setUp;
  const events = [...new Map(taken.map((card) => [layout[card].pair, card]))]
    .filter(([pair]) => !state.missed.includes(pair))
    .filter(([pair]) => layout.every((face, card) => face.pair !== pair || removed[card]))
    .map(([, card]): RoundEvent => ({ type: 'answered', card, isRight: true }));
  return { state: { ...state, picked: [], removed }, events };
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
  const events: RoundEvent[] = [picked, { type: 'wrong', counts }];
  if (!counts || old.missed.includes(layout[first].pair)) return { state, events };
  return {
    state: { ...state, missed: [...old.missed, layout[first].pair] },
    events: [...events, { type: 'answered', card: first, isRight: false }],
  };
}

/** A round counts from its first card. */
export function spentOn({ setUp, clock }: RoundState): Spent {
  if (!clock) return { rounds: 0, roundsFaceUp: 0, time: 0 };
  return { rounds: 1, roundsFaceUp: Number(setUp.faceUp), time: clock.latest - clock.start };
}
