import { clamp, type Point, type Size } from '../../../../wimp';
import type { BoardSize } from '../../rules/board-size';
import type { Card } from '../../rules/cards';

const longestShape = 3;

/** A board as it is shown. On its side, the rows that were dealt are its columns. */
export interface ShownBoard extends BoardSize {
  isOnSide: boolean;
  /** A card with its share of the gaps. */
  cell: Size;
  gap: number;
}

interface Fitting {
  board: BoardSize;
  /** The card set's own size of card, which gives its shape. */
  natural: Size;
  room: Size;
  /** The least width and height of a cell. Past that, the window scrolls. */
  leastTarget: number;
}

/** Lays the board whichever way gives larger cards, and fills the room with them. */
export function fitBoard({ board, natural, room, leastTarget }: Fitting): ShownBoard {
  const shape = shapeOf(natural);
  const heightFor = ({ columns, rows }: BoardSize): number =>
    Math.min(room.width / columns / shape, room.height / rows);
  const onSide = { columns: board.rows, rows: board.columns };
  const isOnSide = heightFor(onSide) > heightFor(board);
  const { columns, rows } = isOnSide ? onSide : board;
  const height = Math.max(heightFor({ columns, rows }), leastTarget / Math.min(1, shape));
  return { columns, rows, isOnSide, ...spaced({ width: height * shape, height }) };
}

/** A card's width over its height. */
export function shapeOf({ width, height }: Size): number {
  return clamp(width / height, 1 / longestShape, longestShape);
}

export function spaced({ width, height }: Size): Pick<ShownBoard, 'cell' | 'gap'> {
  const whole = (length: number): number => Math.floor(length + 1e-6);
  return {
    cell: { width: whole(width), height: whole(height) },
    gap: 2 * clamp(Math.round(Math.min(width, height) / 21), 1, 8),
  };
}

export function sizeOf({ columns, rows, cell }: ShownBoard): Size {
  return { width: columns * cell.width, height: rows * cell.height };
}

type Orientation = Pick<ShownBoard, 'columns' | 'rows' | 'isOnSide'>;

/** The column and row in which a card is shown, from 0. */
export function placeOf({ columns, rows, isOnSide }: Orientation, card: Card): Point {
  return isOnSide
    ? { x: Math.floor(card / rows), y: card % rows }
    : { x: card % columns, y: Math.floor(card / columns) };
}

/** Of the rows as they were dealt. */
export function rowLength({ columns, rows, isOnSide }: Orientation): number {
  return isOnSide ? rows : columns;
}

export function cardIn({ columns, rows, isOnSide }: Orientation, cell: number): Card {
  return isOnSide ? (cell % columns) * rows + Math.floor(cell / columns) : cell;
}

/** Shrinks a board that scrolls, if it must, until two cards can be seen together. */
export function showingBoth<Board extends ShownBoard>(
  board: Board,
  cards: readonly Card[],
  room: Size,
): Board {
  if (cards.length < 2) return board;
  const [first, second] = cards.map((card) => placeOf(board, card));
  const { width, height } = board.cell;
  const scale = Math.min(
    room.width / ((Math.abs(first.x - second.x) + 1) * width),
    room.height / ((Math.abs(first.y - second.y) + 1) * height),
  );
  return scale < 1
    ? { ...board, ...spaced({ width: width * scale, height: height * scale }) }
    : board;
}
