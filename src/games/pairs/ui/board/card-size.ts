import { clamp, type Size } from '../../../../wimp';
import type { BoardSize } from '../../rules/board-size';

/** Between the cards, and round the board. */
export const gutter = 4;
/** The side of the usual board, 8 by 8. A smaller board's cards grow towards it. */
const usualBoard = 440;
const longestShape = 3;

interface Fitting {
  board: BoardSize;
  /** The card set's own size of card. */
  natural: Size;
  room: Size;
  /** Whether to use all the room, or no more than the cards call for. */
  fill: boolean;
  /** The least width and height of a card with its gutter. Past that, the window scrolls. */
  leastTarget: number;
}

export function fittedCardSize({ board, natural, room, fill, leastTarget }: Fitting): Size {
  const { height } = natural;
  const width = clamp(natural.width, height / longestShape, height * longestShape);
  const scaleToFit = (space: Size): number =>
    Math.min(
      ((space.width - gutter) / board.columns - gutter) / width,
      ((space.height - gutter) / board.rows - gutter) / height,
    );
  const preferred = Math.max(1, scaleToFit({ width: usualBoard, height: usualBoard }));
  const scale = Math.max(
    (leastTarget - gutter) / Math.min(width, height),
    Math.min(scaleToFit(room), fill ? Infinity : preferred),
  );
  const whole = (length: number): number => Math.floor(length * scale + 1e-6);
  return { width: whole(width), height: whole(height) };
}
