import type { Cover } from './field';
import type { Special } from './stages/stages';

export type Count = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** How a number is shown, other than in the classic colours. */
export type Ink = 'white' | 'yellow' | 'bloody' | 'lying';

/** All that a player can tell about a square. Drawing and speech are given nothing else. */
export type Look =
  Count | `${Count} ${Ink}` | Special | Exclude<Cover, 'open'> | 'mine' | 'exploded' | 'wrongFlag';
