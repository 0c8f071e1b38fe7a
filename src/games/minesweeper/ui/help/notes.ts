import type { Square } from '../../rules/grid';
import type { Deduction } from '../../solver/hints/deduction';
import type { Hint } from '../../solver/hints/hint';
import { covered, type Position } from '../../solver/puzzle';
import type { Note } from '../field/field-view';
import { TilePen } from '../field/tile-pen';
import { perCentOf } from './help-words';

export type Notes = [Square, Note][];

const frame = '0,0 16,0 16,16 0,16|1.6,1.6 14.4,1.6 14.4,14.4 1.6,14.4';

function lit(key: string, words: string, colour: string, sign?: (pen: TilePen) => void): Note {
  function draw(context: CanvasRenderingContext2D, size: number): void {
    const pen = new TilePen(context, size);
    pen.shape(`${colour}4`, '0,0 16,0 16,16 0,16');
    pen.shape(colour, frame);
    sign?.(pen);
  }
  return { key, words, draw };
}

const smallMine = (pen: TilePen): void => pen.scaled(0.6, [14, 14], () => pen.mine());
const witness = lit('witness', 'lit by the hint', '#fd0');
const provedMine = lit('proved', 'a proved mine', '#fd0', smallMine);
const wrongFlag = lit('wrong', 'wrong', '#d00', (pen) => pen.cross('#000', 5.5, 1.7));
/** After a loss the mine itself is on show. */
const shownMine = lit('shown', 'a proved mine', '#fd0');
const marked = {
  safe: lit('safe', 'safe', '#0a0', (pen) =>
    pen.shape('#fff', '3.5,8.5 5,7 7,9 11.5,3.5 13,5 7,12.5', '#040'),
  ),
  mines: lit('mine', 'must be a mine', '#d00', (pen) => pen.scaled(0.75, [7, 7], () => pen.mine())),
};

export function deductionNotes(
  { witnesses, provedMines, squares, are }: Deduction,
  isAnswered: boolean,
): Notes {
  return [
    ...witnesses.map(({ at }): Notes[number] => [at, witness]),
    ...provedMines.map((square): Notes[number] => [square, provedMine]),
    ...(isAnswered ? squares : []).map((square): Notes[number] => [square, marked[are]]),
  ];
}

export function lossNotes(safe: Deduction): Notes {
  return deductionNotes(safe, true).map(([square, note]) => [
    square,
    note === provedMine ? shownMine : note,
  ]);
}

export function hintNotes(hint: Hint, isAnswered: boolean): Notes {
  if (hint.type === 'wrongFlag' && isAnswered)
    return [...deductionNotes(hint.deduction, true), [hint.flag, wrongFlag]];
  if ('deduction' in hint) return deductionNotes(hint.deduction, isAnswered);
  if (hint.type === 'unknown') return [];
  const odds = oddsNote(hint.chance, false);
  const safest = lit(`safest ${odds.key}`, `the safest, ${odds.words}`, '#06f');
  const draw: Note['draw'] = (pen, size) => [odds, safest].forEach((note) => note.draw(pen, size));
  return [[hint.square, { ...safest, draw }]];
}

/** A square whose odds are not known gets no note. */
export function oddsNotes(
  { shown }: Position,
  chances: Float64Array,
  hasPicture: (square: Square) => boolean,
): Notes {
  return [...shown.keys()]
    .filter((square) => shown[square] === covered && !Number.isNaN(chances[square]))
    .map((square) => [square, oddsNote(chances[square], hasPicture(square))]);
}

/** On a flag the figure is smaller and lower, so that both can be seen. */
function oddsNote(chance: number, isLow: boolean): Note {
  const text = perCentOf(chance);
  const words = `${text.replace('<', 'under ').replace('>', 'over ')}% chance of a mine`;
  function draw(pen: CanvasRenderingContext2D, size: number): void {
    const edge = Math.round(size / 12);
    const top = isLow ? Math.round(0.54 * size) : edge;
    const height = size - edge - top;
    // Rounded, so that notes with one key really are alike.
    const share = Math.round(100 * chance) / 100;
    pen.fillStyle =
      text === '0'
        ? '#6e6'
        : text === '100'
          ? '#f77'
          : `hsl(${70 - 70 * share} 90% ${94 - 18 * share}%)`;
    pen.fillRect(edge, top, size - 2 * edge, height);
    const font = `${Math.round((isLow ? 0.42 : 0.56) * size)}px Arimo, Arial, sans-serif`;
    Object.assign(pen, { font, fillStyle: '#000', textAlign: 'center' });
    pen.fillText(text, size / 2, top + height / 2 + (isLow ? 0.15 : 0.2) * size, size - 2 * edge);
  }
  return { key: `${text}${isLow ? ' low' : ''}`, words, draw };
}
