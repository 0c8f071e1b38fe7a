import type { BoardSize } from './board-size';

/** A game of Pairs, with the settings of whoever shared it. */
export interface SharedGame extends BoardSize {
  type: 'pairs';
  differentCards: number;
  against: 'computer' | 'person' | 'nobody';
  opponent: 'forgetful' | 'adaptive' | 'cunning';
  forgetfulness: number;
  /** In half-seconds. */
  showFor: number;
  useSounds: boolean;
}

/** How a shared set is played. */
export type WayToPlay = { type: 'learn'; faceUp: boolean } | SharedGame;
