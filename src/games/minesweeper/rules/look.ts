import type { Cover } from './field';
import type { Game, Happening } from './game';
import { allSquares, type Square } from './grid';
import type { Special } from './stages/stages';

export type Count = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** How a number is shown, other than in the classic colours. */
export type Ink = 'white' | 'yellow' | 'bloody' | 'lying';

/** All that a player can tell about a square. Drawing and speech are given nothing else. */
export type Look =
  Count | `${Count} ${Ink}` | Special | Exclude<Cover, 'open'> | 'mine' | 'exploded' | 'wrongFlag';

export function lookOf(game: Game, square: Square): Look {
  const { field, progress, variant } = game;
  const cover = field.covers[square];
  const mined = field.mines.has(square);
  if (cover === 'open') {
    return mined ? 'exploded' : (variant.look?.(game, square) ?? (field.numbers[square] as Count));
  }
  if (progress.phase !== 'lost' || cover === 'shielded') return cover;
  if (cover === 'flag') return mined ? 'flag' : 'wrongFlag';
  return mined ? 'mine' : cover;
}

/** The squares that may look different now. */
export function affectedSquares({ field }: Game, happening: Happening): readonly Square[] {
  if ('squares' in happening) return happening.squares;
  if ('square' in happening) return [happening.square];
  return ['won', 'lost', 'takenBack'].includes(happening.type) ? allSquares(field) : [];
}
