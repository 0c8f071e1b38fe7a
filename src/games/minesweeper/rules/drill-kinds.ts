/** What a saved puzzle may be. It stands apart from the solver, which loads later. */

export const patternIds = ['1-1', '1-2', '1-2-1', '1-2-2-1'] as const;

/** What went wrong in the player's game, or `pattern` for a drill that was made. */
export const causes = ['blunder', 'guess', 'pause', 'pattern'] as const;

/** In squares. The longest is the most that a finger can still play on a phone. */
export const [longestSide, shortestSide] = [8, 6];

export const setSize = 10;
