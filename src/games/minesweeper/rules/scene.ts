import type { Grid, Square } from './grid';
import type { Recording } from './moves';

/** A small board, part-way through, that is set as an exercise. */
export interface Scene extends Grid {
  readonly mines: readonly Square[];
  /** A blank among them opens its neighbours, as in a game. */
  readonly open: readonly Square[];
  readonly flags: readonly Square[];
}

/** What a move would do, before it is made. A chord that would open nothing has no squares. */
export interface Attempt {
  readonly type: 'open' | 'chord' | 'flag' | 'unflag';
  /** The square that was clicked. */
  readonly at: Square;
  readonly squares: readonly Square[];
}

export function sceneRecording({ width, height, mines, open, flags }: Scene): Recording {
  return {
    setUp: {
      kind: 'classic',
      size: { width, height, mineCount: mines.length },
      rules: {
        questionMarks: false,
        clickChords: true,
        openingStart: false,
        flagToWin: false,
        noGuessing: false,
      },
      practice: true,
    },
    log: [
      { type: 'lay', mines, time: 0 },
      { type: 'preset', open, flags, time: 0 },
    ],
  };
}
