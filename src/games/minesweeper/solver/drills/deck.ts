import { patternIds, type PatternId } from '../patterns/patterns';
import { drillId, type CausedDrill } from './drill';

export interface Card {
  drill: CausedDrill;
  /** It has none until it is first tried. `day` is a local date, as days since 1970. */
  tried?: { day: number; times: number; streak: number };
}

/** `wait` is the time to the first right move, and `milliseconds` to the last. */
export type Outcome = { wait: number; milliseconds: number } | 'missed';

/** All that Practise remembers. */
export interface Deck {
  /** The newest first. */
  cards: Card[];
  /** The latest waits before a first right move, in milliseconds. */
  waits: Partial<Record<PatternId, number[]>>;
  /** The latest set, as it stood at its last try. */
  set?: { day: number; drills: CausedDrill[]; outcomes: Outcome[] };
}

export const emptyDeck: Deck = { cards: [], waits: {} };
export const setSize = 10;
/** They are bounded apart, so that an evening's new drills cannot push out those being learnt. */
export const [mostUntried, mostTried] = [60, 140];
const waitsKept = 8;
/** What a miss counts as, and the most that any wait does. */
const longestWait = 15_000;

/** 1 after a miss, then 3, 7, 15 and so on. */
const daysAway = (streak: number): number => 2 ** (streak + 1) - 1;

/** One that was tried after tomorrow was tried by a wrong clock, which must not hide it for years. */
export function isDue({ tried }: Card, today: number): boolean {
  return !tried || today >= tried.day + daysAway(tried.streak) || tried.day > today + 1;
}

/** Those that are coming back, the least known first, and then the new. */
export function dueDrills({ cards }: Deck, today: number): CausedDrill[] {
  const rank = ({ tried }: Card): number => tried?.streak ?? Number.MAX_SAFE_INTEGER;
  const isMade = ({ drill }: Card): number => Number(drill.cause === 'pattern');
  return cards
    .filter((card) => isDue(card, today))
    .sort((a, b) => isMade(a) - isMade(b) || rank(a) - rank(b))
    .map(({ drill }) => drill);
}

export function withDrills(deck: Deck, drills: readonly CausedDrill[]): Deck {
  const known = new Set(deck.cards.map(({ drill }) => drillId(drill)));
  const fresh = drills.filter((drill) => !known.has(drillId(drill))).map((drill) => ({ drill }));
  return { ...deck, cards: bounded([...fresh, ...deck.cards]) };
}

/** `wait` is that before the first right move. A miss has none. */
export function withTry(deck: Deck, drill: CausedDrill, today: number, wait?: number): Deck {
  const { pattern } = drill;
  const waits = { ...deck.waits };
  if (pattern) {
    const latest = Math.round(Math.min(wait ?? longestWait, longestWait));
    waits[pattern] = [...(waits[pattern] ?? []), latest].slice(-waitsKept);
  }
  const id = drillId(drill);
  const old = deck.cards.find((card) => drillId(card.drill) === id);
  // Solving one again before its day, as in a second tab, proves nothing. Nor is a made one kept.
  if (wait !== undefined && (old ? !isDue(old, today) : drill.cause === 'pattern'))
    return { ...deck, waits };
  const { times = 0, streak = 0 } = old?.tried ?? {};
  const tried = { day: today, times: times + 1, streak: wait === undefined ? 0 : streak + 1 };
  const others = deck.cards.filter((card) => card !== old);
  return { cards: bounded([{ drill: old?.drill ?? drill, tried }, ...others]), waits };
}

/** Of two copies of a card, the one that was tried more often is the later, whatever the clocks said. */
export function joinDecks(here: Deck, backedUp: Deck): Deck {
  const cards = new Map<string, Card>();
  for (const card of [...here.cards, ...backedUp.cards]) {
    const id = drillId(card.drill);
    const same = cards.get(id);
    if (!same || (card.tried?.times ?? 0) > (same.tried?.times ?? 0)) cards.set(id, card);
  }
  return {
    ...here,
    cards: bounded([...cards.values()]),
    waits: { ...backedUp.waits, ...here.waits },
  };
}

/** The oldest of the untried go, and the best known of the rest. */
function bounded(cards: Card[]): Card[] {
  const streakOf = ({ tried }: Card): number => tried?.streak ?? 0;
  const kept = new Set([
    ...cards.filter(({ tried }) => !tried).slice(0, mostUntried),
    ...cards
      .filter(({ tried }) => tried)
      .sort((a, b) => streakOf(a) - streakOf(b))
      .slice(0, mostTried),
  ]);
  return cards.filter((card) => kept.has(card));
}

/** A pattern for each drill to be made: most of the slowest, where one never tried is slow. */
export function patternsToDrill({ waits }: Deck, count: number): PatternId[] {
  const slowness = (id: PatternId): number => {
    const latest = waits[id] ?? [];
    return latest.reduce((sum, wait) => sum + wait, 0) / latest.length || longestWait;
  };
  const slowest = patternIds.toSorted((a, b) => slowness(b) - slowness(a));
  return [0, 1, 0, 2, 1, 0, 3, 2, 1, 0].slice(0, count).map((rank) => slowest[rank]);
}
