import type { Field } from '../../rules/field';
import { allSquares, forEachNeighbour, neighbours, type Square } from '../../rules/grid';

/** What a chord on one number needs, and what it does. */
export interface Chord {
  readonly mines: readonly Square[];
  /** The numbers that no opening reaches, in its 3 by 3, itself included. */
  readonly islands: readonly Square[];
  /** Each is named by one of its blanks. */
  readonly openings: readonly Square[];
}

/** A layout as its 3BV: each opening and each island square must be opened somehow. */
export interface Survey {
  readonly openings: readonly Square[];
  readonly islands: readonly Square[];
  /** By the square of each number. */
  readonly chords: ReadonlyMap<Square, Chord>;
}

export function surveyOf(field: Field): Survey {
  const safe = allSquares(field).filter((square) => !field.mines.has(square));
  const openingOf = openingsOf(field, safe);
  const numbers = safe.filter((square) => field.numbers[square] > 0);
  const islands = new Set(
    numbers.filter((square) => !neighbours(field, square).some((next) => openingOf.has(next))),
  );
  const chordOn = (square: Square): Chord => {
    const around = neighbours(field, square);
    return {
      mines: around.filter((next) => field.mines.has(next)),
      islands: [square, ...around].filter((next) => islands.has(next)),
      openings: [...new Set(around.map((next) => openingOf.get(next)))].filter(
        (opening) => opening !== undefined,
      ),
    };
  };
  return {
    openings: [...new Set(openingOf.values())],
    islands: [...islands],
    chords: new Map(numbers.map((square) => [square, chordOn(square)])),
  };
}

/** For each blank, the first blank of its opening. */
function openingsOf(field: Field, safe: readonly Square[]): Map<Square, Square> {
  const openingOf = new Map<Square, Square>();
  for (const first of safe) {
    const blanks: Square[] = [];
    const reach = (square: Square): void => {
      if (field.numbers[square] > 0 || openingOf.has(square)) return;
      openingOf.set(square, first);
      blanks.push(square);
    };
    reach(first);
    for (const blank of blanks) forEachNeighbour(field, blank, reach);
  }
  return openingOf;
}
