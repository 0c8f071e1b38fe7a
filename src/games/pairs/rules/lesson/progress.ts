import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { shuffled } from '../../../../lib/chance';
import type { Stars } from '../stars';

/** How far a lesson has got. A pair is known by its place in the set. */
export interface LessonProgress {
  /** The pairs that are not yet known, in the order in which they will come. */
  waiting: readonly number[];
  /** For each pair of the set, the number of rounds in which it was missed. */
  misses: readonly number[];
  rounds: number;
  /** How many of those rounds were face up. */
  roundsFaceUp: number;
  /** In milliseconds. */
  time: number;
}

/** What one round adds to a lesson. */
export interface RoundOutcome {
  found: readonly number[];
  missed: readonly number[];
  faceUp: boolean;
  time: number;
}

const smallRound = 6;
const largeRound = 8;
/** So that a bad round is followed by some new pairs too. */
const mostBackAtOnce = 4;

export function startingProgress(pairCount: number, random: RandomGenerator): LessonProgress {
  const misses = Array.from({ length: pairCount }, () => 0);
  const waiting = shuffled([...misses.keys()], random);
  return { waiting, misses, rounds: 0, roundsFaceUp: 0, time: 0 };
}

/**
 * Six pairs or eight, which both fill a board. Known pairs make up the number, the most missed
 * first, so that the last pair cannot be had for nothing.
 */
export function nextPairs({ waiting, misses }: LessonProgress, random: RandomGenerator): number[] {
  const roundsLeft = Math.ceil(waiting.length / largeRound);
  const size = waiting.length <= roundsLeft * smallRound ? smallRound : largeRound;
  const known = [...misses.keys()].filter((pair) => !waiting.includes(pair));
  const revision = shuffled(known, random).sort((a, b) => misses[b] - misses[a]);
  return [...waiting, ...revision].slice(0, size);
}

/** A pair is known once it has been found in a round in which it was not missed. */
export function withRound(before: LessonProgress, round: RoundOutcome): LessonProgress {
  const { found, missed } = round;
  const others = before.waiting.filter((pair) => !found.includes(pair) && !missed.includes(pair));
  return {
    waiting: [
      ...missed.slice(0, mostBackAtOnce),
      ...others.slice(0, mostBackAtOnce),
      ...missed.slice(mostBackAtOnce),
      ...others.slice(mostBackAtOnce),
    ],
    misses: before.misses.map((count, pair) => count + Number(missed.includes(pair))),
    rounds: before.rounds + 1,
    roundsFaceUp: before.roundsFaceUp + Number(round.faceUp),
    time: before.time + round.time,
  };
}

export function knownCount({ waiting, misses }: LessonProgress): number {
  return misses.length - waiting.length;
}

export function rightFirstTime({ waiting, misses }: LessonProgress): number {
  return misses.filter((count, pair) => count === 0 && !waiting.includes(pair)).length;
}

/** Every pair that was missed, the most missed first. */
export function toLookAtAgain({ misses }: LessonProgress): number[] {
  return [...misses.keys()]
    .filter((pair) => misses[pair] > 0)
    .sort((a, b) => misses[b] - misses[a]);
}

export function lessonStars(progress: LessonProgress): Stars {
  const share = rightFirstTime(progress) / progress.misses.length;
  if (share >= 0.9) return 3;
  return share >= 0.6 ? 2 : 1;
}
