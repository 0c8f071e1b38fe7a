import { isOpen } from '../../rules/field';
import type { Grid, Square } from '../../rules/grid';
import type { SquareMove } from '../../rules/moves';
import { chooseChords } from './choose-chords';
import { Clearing, type KnownBoard } from './clearing';
import { surveyOf, type Survey } from './survey';
import { greedyClicks } from './zini';

/**
 * The shortest way found to clear a board whose mines are known: never longer than greedy ZiNi,
 * but not proved the shortest. A board always gets the same answer.
 */
export function fewestClicks(board: KnownBoard): SquareMove[] {
  return searchForClicks(board, () => {});
}

/** The same, telling `advance` now and then what fraction of the search is done. */
export function searchForClicks(
  { width, height, mines }: KnownBoard,
  advance: (fraction: number) => void,
): SquareMove[] {
  const board = { width, height, mines: [...mines] };
  checkBoard(board);
  const clearing = new Clearing(board);
  const survey = surveyOf(clearing.field);
  const greedy = greedyClicks(board).flatMap(({ type, square }) =>
    type === 'chord' ? square : [],
  );
  play(clearing, survey, chooseChords(board, survey, greedy, advance));
  return clearing.clicks;
}

function checkBoard({ width, height, mines }: Grid & { mines: Square[] }): void {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0))
    throw new RangeError('The width and height must be whole numbers, from 1.');
  const isOnBoard = (mine: Square): boolean =>
    Number.isInteger(mine) && mine >= 0 && mine < width * height;
  if (!mines.every(isOnBoard) || new Set(mines).size < mines.length)
    throw new RangeError('The mines must be different squares of the board.');
}

/** Any order costs the same if chords that can be made come first. The nearest is easiest to follow. */
function play(clearing: Clearing, survey: Survey, chosen: readonly Square[]): void {
  const { field } = clearing;
  const chords = new Set(chosen);
  const reached = new Set(chosen.flatMap((square) => survey.chords.get(square)?.islands ?? []));
  const alone = survey.islands.filter((square) => !reached.has(square));
  let left = [...survey.openings, ...chosen, ...alone];
  for (let at = 0; field.safeLeft > 0;) {
    const ready = left.filter((square) => isOpen(field, square));
    at = nearest(field, at, ready.length > 0 ? ready : left);
    clearing.open(at);
    if (chords.delete(at)) clearing.chord(at);
    left = left.filter((square) => !isOpen(field, square) || chords.has(square));
  }
}

function nearest({ width }: Grid, from: Square, squares: readonly Square[]): Square {
  const distance = (to: Square): number =>
    ((to % width) - (from % width)) ** 2 + (Math.floor(to / width) - Math.floor(from / width)) ** 2;
  return squares.reduce((best, square) => (distance(square) < distance(best) ? square : best));
}
