import { cunning } from './opponents/cunning';
import { forgetful } from './opponents/forgetful';
import type { Opponent } from './opponents/opponent';

/** How a computer player plays, as plain data that a stored game can hold. */
export type Tactics =
  { type: 'forgetful' | 'adaptive'; forgetfulness: number } | { type: 'cunning' };

export interface Player {
  name: string;
  /** Whether the name can be changed above the board. */
  editable?: boolean;
  /** A person has none. */
  tactics?: Tactics;
}

/** A player's place in the order of play, from 0. */
export type Seat = number;

export function opponentFor(tactics: Tactics): Opponent {
  return tactics.type === 'cunning' ? cunning : forgetful(tactics.forgetfulness);
}
