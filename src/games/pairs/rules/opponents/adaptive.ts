/** What Adaptive has learnt about the person whom it plays. */
export interface AdaptiveLevel {
  /** Per cent, unrounded, so that small steps add up. */
  forgetfulness: number;
  /** The games behind it. One on a small board counts as a fraction. */
  experience: number;
}

export interface Result {
  /** The level at which this game was played, which may no longer be the current one. */
  forgetfulness: number;
  personPairs: number;
  computerPairs: number;
}

export const startingLevel: AdaptiveLevel = { forgetfulness: 50, experience: 0 };

const pairsInFullGame = 32;
/** Steps stop shrinking here, so that a player who improves is still followed. */
const mostExperience = 7;

/** Each game suggests the level that would have drawn it. The level is their running average. */
export function adapt(level: AdaptiveLevel, result: Result): AdaptiveLevel {
  const { personPairs, computerPairs } = result;
  const margin = Math.log((personPairs + 1) / (computerPairs + 1));
  const suggested = weakness(result.forgetfulness) - margin;
  const weight = Math.min(1, (personPairs + computerPairs) / pairsInFullGame);
  const experience = Math.min(level.experience + weight, mostExperience);
  // Early suggestions are the roughest, so later ones count for more than in a plain average.
  const step = (2 * weight) / (experience + 1.5);
  const current = weakness(level.forgetfulness);
  return { forgetfulness: forgetfulnessAt(current + step * (suggested - current)), experience };
}

// Fitted to Forgetful's scores against a perfect memory: one unit of weakness changes the log of
// the ratio of the scores by about one, at either end of the range.
const scale = 2.3;
const bend = 30;

function weakness(forgetfulness: number): number {
  return scale * Math.log1p(forgetfulness / bend);
}

function forgetfulnessAt(wanted: number): number {
  return Math.min(100, Math.max(0, bend * Math.expm1(wanted / scale)));
}
