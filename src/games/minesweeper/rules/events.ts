import type { Mark } from './field';
import type { Square } from './grid';

/** What a move caused, for the view to show, sound and speak. */
export type GameEvent =
  | {
      readonly type: 'opened' | 'exploded' | 'armed' | 'shielded' | 'defused' | 'hidden';
      readonly squares: readonly Square[];
    }
  | { readonly type: 'marked'; readonly square: Square; readonly cover: Mark }
  | { readonly type: 'won' | 'lost' | 'takenBack' | 'jumped' | 'interrupted' };
