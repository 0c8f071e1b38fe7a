import type { BestTime } from './records';

/** Where a win stands in its table. */
export interface Standing {
  /** From 1, if it is one of the best times. */
  place?: number;
  /** The best of the other times, in milliseconds. */
  oldBest?: number;
}

export function standingOf(id: string, times: BestTime[]): Standing {
  return {
    place: times.findIndex((time) => time.id === id) + 1 || undefined,
    oldBest: times.find((time) => time.id !== id)?.milliseconds,
  };
}
