import type { Game, Happening } from './game';
import { allSquares, type Square } from './grid';

export type Count = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** All that a player can tell about a square. Drawing and speech are given nothing else. */
export type Look = Count | 'covered' | 'flag' | 'question' | 'mine' | 'exploded' | 'wrongFlag';

export function lookOf({ field, progress }: Game, square: Square): Look {
  const cover = field.covers[square];
  const mined = field.mines.has(square);
  if (cover === 'open') return mined ? 'exploded' : (field.numbers[square] as Count);
  if (progress.phase !== 'lost') return cover;
  if (cover === 'flag') return mined ? 'flag' : 'wrongFlag';
  return mined ? 'mine' : cover;
}

/** The squares that may look different now. */
export function affectedSquares({ field }: Game, happening: Happening): readonly Square[] {
  switch (happening.type) {
    case 'opened':
    case 'exploded':
      return happening.squares;
    case 'marked':
      return [happening.square];
    case 'won':
    case 'lost':
      return allSquares(field);
  }
}
