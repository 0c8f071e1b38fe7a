import type { Square } from '../../rules/grid';

/** A number, as a deduction sees it: less the proved mines around it. */
export interface Witness {
  at: Square;
  shows: number;
  needs: number;
  /** Covered, and not proved to be mines. */
  squares: readonly Square[];
  provedMines: readonly Square[];
}

/** Why some squares are certain. It follows from the witnesses, their proved mines, and any total. */
export interface Deduction {
  /**
   * `pair`: the first witness needs more than fits outside the second.
   * `total`: it also takes the number of mines that are left.
   */
  by: 'single' | 'pair' | 'group' | 'total';
  are: 'safe' | 'mines';
  squares: readonly Square[];
  witnesses: readonly Witness[];
  /** Every proved mine that it rests on. */
  provedMines: readonly Square[];
  /** The mines that are not among the proved ones. */
  minesLeft?: number;
}

export function deduction(
  by: Deduction['by'],
  are: Deduction['are'],
  squares: readonly Square[],
  witnesses: readonly Witness[],
): Deduction {
  const provedMines = [...new Set(witnesses.flatMap((witness) => witness.provedMines))];
  return { by, are, squares, witnesses, provedMines };
}
