import { cornerOf, type Grid, type Square } from '../../rules/grid';
import type { Deduction, Witness } from '../../solver/hints/deduction';
import type { Hint } from '../../solver/hints/hint';
import { outside } from '../../solver/hints/simple-deductions';
import type { Verdict } from '../../solver/hints/verdict';
import { counted } from '../speech';

const mostNumbersNamed = 8;
const list = new Intl.ListFormat('en-GB');

/** Only a certain square is ever 0 or 100. */
export function perCentOf(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return '<1';
  return whole === 100 && chance < 1 ? '>99' : String(whole);
}

export function placeOf(grid: Grid, square: Square): string {
  const { x, y } = cornerOf(grid, square);
  return `row ${y + 1}, column ${x + 1}`;
}

/** The first press says where to look, and the second why. */
export function hintWords(grid: Grid, hint: Hint, isAnswered: boolean): string {
  switch (hint.type) {
    case 'unknown':
      return 'This position is too tangled to work out, so there is no hint.';
    case 'guess':
      return `Nothing is certain. The safest square is at ${placeOf(grid, hint.square)}, with a ${perCentOf(hint.chance)}% chance of a mine.`;
    case 'wrongFlag':
      return isAnswered
        ? `The flag at ${placeOf(grid, hint.flag)} is wrong. ${reason(grid, hint.deduction)}`
        : `A flag is wrong. ${whereToLook(grid, hint.deduction)}`;
    case 'deduction':
      return isAnswered ? reason(grid, hint.deduction) : whereToLook(grid, hint.deduction);
  }
}

export function verdictWords(grid: Grid, verdict: Verdict): string {
  if (verdict.type === 'forced') {
    const [chance, best] = [verdict.chance, verdict.best].map(perCentOf);
    const compared =
      chance === best ? 'and no square had less' : `and the safest square had ${best}%`;
    return `A guess could not be avoided. Yours had a ${chance}% chance of a mine, ${compared}.`;
  }
  if (verdict.type !== 'needless')
    return 'This position was too tangled to say whether a square was safe.';
  if (!verdict.safe)
    return 'A mistake: that square had to be a mine, though no other was certainly safe.';
  const mine = verdict.chance === 1 ? 'the numbers showed that to be a mine, and ' : '';
  return `A mistake: ${mine}the square at ${placeOf(grid, verdict.safe.squares[0])} was safe. ${reason(grid, verdict.safe)}`;
}

function whereToLook(grid: Grid, { by, witnesses }: Deduction): string {
  const count = by === 'total' ? 'Count the mines that are left' : '';
  if (witnesses.length === 0) return `${count}.`;
  const placed = witnesses.map(
    ({ shows, at }) => `${shows || 'blank square'} at ${placeOf(grid, at)}`,
  );
  const lit =
    placed.length > 2
      ? `${placed.length} numbers, from the ${placed[0]}`
      : placed.join(' and the ');
  return `${count ? `${count}, and look` : 'Look'} at the lit ${lit}.`;
}

function reason(grid: Grid, deduction: Deduction): string {
  const { by, are, squares, witnesses, minesLeft = 0 } = deduction;
  const verdict = squares.length === 1 ? `is ${are === 'safe' ? 'safe' : 'a mine'}` : `are ${are}`;
  const these = squares.length === 1 ? 'square' : `${squares.length} squares`;
  const numbers =
    witnesses.length > mostNumbersNamed
      ? `${witnesses.length} lit numbers`
      : `lit ${shown(witnesses)}`;
  const [first] = witnesses;
  if (by === 'single' && first.shows === 0)
    return `This blank square touches no mines, so the ${these} beside it ${verdict}.`;
  if (by === 'single' && are === 'safe') {
    return `This ${first.shows} already touches ${counted(first.shows, 'mine')}, so its other ${these} ${verdict}.`;
  }
  if (by === 'single')
    return `This ${first.shows} ${needing(first)} and has only ${counted(squares.length, 'square')} left, so ${squares.length === 1 ? 'that' : 'they'} ${verdict}.`;
  if (by === 'pair') return pairReason(grid, deduction, `other ${these} ${verdict}`);
  if (by === 'group') {
    const seen = new Set(witnesses.flatMap((witness) => witness.squares)).size;
    return `However mines are fitted to the ${numbers} in their ${seen} squares, the marked square ${verdict}.`;
  }
  const left = `${counted(minesLeft, 'mine')} ${minesLeft === 1 ? 'is' : 'are'} left besides the lit ones`;
  return witnesses.length === 0
    ? `${left}, so the other ${these} ${verdict}.`
    : `${left}. Every way of fitting just that many to the ${numbers} means that the marked square ${verdict}.`;
}

function pairReason(
  grid: Grid,
  { are, witnesses: [more, fewer] }: Deduction,
  conclusion: string,
): string {
  const own = outside(more, fewer).length;
  const [one, other] = [nameOf(grid, more, fewer), nameOf(grid, fewer, more)];
  const shared = `the ${more.squares.length - own} squares that it shares with the ${other}`;
  const start = `The ${one} ${needing(more)}`;
  if (are === 'mines')
    return `${start}, and only ${fewer.needs} can be in ${shared}. So its ${conclusion}.`;
  const inside =
    own === 0
      ? `, which must be in ${shared}`
      : ` but has only ${counted(own, 'square')} of its own, so ${fewer.needs} must be in ${shared}`;
  return `${start}${inside}. That satisfies the ${other}, so its ${conclusion}.`;
}

/** Two numbers that are alike are told apart by where they are. */
function nameOf(grid: Grid, witness: Witness, other: Witness): string {
  if (witness.shows !== other.shows) return String(witness.shows);
  const sides =
    cornerOf(grid, witness.at).y === cornerOf(grid, other.at).y
      ? ['left', 'right']
      : ['upper', 'lower'];
  return `${sides[Number(witness.at > other.at)]} ${witness.shows}`;
}

function needing({ shows, needs }: Witness): string {
  return `needs ${needs}${needs < shows ? ' more' : ''} ${needs === 1 ? 'mine' : 'mines'}`;
}

function shown(witnesses: readonly Witness[]): string {
  return list.format(witnesses.map(({ shows }) => String(shows)));
}
