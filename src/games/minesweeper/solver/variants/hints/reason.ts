import type { Square } from '../../../rules/grid';
import type { Deduction } from '../../hints/deduction';

/**
 * What a deduction can rest on, besides true counts of mines.
 * `memory`: the squares were open once. `special`: a special lies beside a mine.
 */
export type Ground = 'memory' | 'yellow' | 'lie' | 'special';

/** A deduction in Stages or Annoying. An open special is a witness that shows 0. */
export interface Reason extends Deduction {
  grounds: readonly Ground[];
  /** Those that have yet to be opened. */
  specialsLeft: number;
  /** Its squares are safe because they are specials. */
  areSpecials?: boolean;
  /** One of its numbers has been covered again. */
  isRecalled?: boolean;
}

export const isReason = (deduction: Deduction): deduction is Reason => 'grounds' in deduction;

export function byMemory(squares: readonly Square[]): Reason {
  return {
    by: 'single',
    are: 'safe',
    squares,
    witnesses: [],
    provedMines: [],
    grounds: ['memory'],
    specialsLeft: 0,
  };
}
