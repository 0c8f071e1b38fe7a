import type { Size } from '../../../../wimp';
import { cardFace, type Cards } from '../../cardsets/card-set';
import type { BoardSize } from '../../rules/board-size';
import type { Face } from '../../rules/cards';
import { comfortableShare, largestType, type CardType } from '../faces/text-layout';
import { fitBoard, sizeOf, spaced, type ShownBoard } from './card-size';

/** In pixels. */
export const readableType = 16;
/** Rather than go below this, the board scrolls. */
const leastType = 13;
const widestShape = 3.5;
/** Kept clear beside a board that scrolls, for the scroll bar. */
const scrollBarRoom = 20;

export interface FittedBoard extends ShownBoard {
  /** Given if any card has text. */
  type?: CardType;
  /** The size of the smallest text on it, in pixels. */
  smallestType: number;
}

interface Fitting {
  dealt: BoardSize & { layout: readonly Face[]; cards: Cards };
  room: Size;
  /** The least width and height of a cell. */
  leastTarget: number;
}

/** Fills the room with the cards. If their words would be small, it deals wider cards in other rows. */
export function fitCards({ dealt, room, leastTarget }: Fitting): FittedBoard {
  const { layout, cards } = dealt;
  const faces = layout.map((face) => cardFace(cards, face));
  const texts = [...new Set(faces.flatMap((face) => ('text' in face ? [face.text] : [])))];
  const usual = withType(
    fitBoard({ board: dealt, natural: cards.cardSize, room, leastTarget }),
    texts,
  );
  const isWhole = !overflows(usual, room);
  if (!usual.type || (isWhole && usual.smallestType >= readableType)) return usual;

  const columnCounts = layout.map((_, n) => n + 1).filter((count) => layout.length % count === 0);
  const inColumns = (columns: number, cell: Size): FittedBoard =>
    withType({ columns, rows: layout.length / columns, isOnSide: false, ...spaced(cell) }, texts);
  const isTarget = ({ cell }: ShownBoard): boolean =>
    Math.min(cell.width, cell.height) >= leastTarget;

  const whole = columnCounts.map((columns) => {
    const width = room.width / columns;
    const height = Math.min((room.height * columns) / layout.length, width);
    return inColumns(columns, { width: Math.min(width, height * widestShape), height });
  });
  const best = mostReadable([...(isWhole ? [usual] : []), ...whole.filter(isTarget)]);
  if (best && best.smallestType >= leastType) return best;
  if (usual.smallestType >= readableType) return usual;

  const scrolling = columnCounts
    .map((columns) => {
      const width = (room.width - scrollBarRoom) / columns;
      return inColumns(columns, { width, height: Math.min(width / 2, room.height / 3) });
    })
    .filter(isTarget);
  return (
    scrolling.findLast(({ smallestType }) => smallestType >= readableType) ??
    mostReadable([best ?? usual, ...scrolling]) ??
    usual
  );
}

export function overflows(board: ShownBoard, room: Size): boolean {
  const { width, height } = sizeOf(board);
  return width > room.width || height > room.height;
}

/** Of those that are easily read, it gives the one with the largest cards. */
function mostReadable(boards: FittedBoard[]): FittedBoard | undefined {
  const ease = ({ smallestType }: FittedBoard): number => Math.min(smallestType, readableType);
  const area = ({ cell }: FittedBoard): number => cell.width * cell.height;
  return boards.toSorted((a, b) => ease(b) - ease(a) || area(b) - area(a)).at(0);
}

/** All share the type of the longest text, unless it alone would make them hard to read. */
function withType(board: ShownBoard, texts: readonly string[]): FittedBoard {
  if (texts.length === 0) return { ...board, smallestType: Infinity };
  const { cell, gap } = board;
  // The gap, then the border and padding of a TableCard.
  const edges = gap + 2 + 2 * Math.floor((Math.min(cell.width, cell.height) - gap) * 0.06);
  const space = { width: cell.width - edges, height: cell.height - edges };
  const smallestType = Math.min(...texts.map((text) => largestType(text, space)));
  const shared = smallestType < leastType ? leastType : Math.min(smallestType, readableType);
  const fontSize = Math.max(shared, comfortableShare * smallestType);
  return { ...board, smallestType, type: { space, fontSize } };
}
