import type { Square } from '../../rules/grid';
import { deduction, type Deduction, type Witness } from './deduction';

export function bySingleNumbers(witnesses: readonly Witness[]): Deduction[] {
  return witnesses
    .filter(({ needs, squares }) => needs === 0 || needs === squares.length)
    .map((witness) =>
      deduction('single', witness.needs === 0 ? 'safe' : 'mines', witness.squares, [witness]),
    );
}

export function byPairs(witnesses: readonly Witness[]): Deduction[] {
  const seers = witnessesBySquare(witnesses);
  return witnesses.flatMap((more) =>
    [...new Set(more.squares.flatMap((square) => seers.get(square) ?? []))].flatMap((fewer) => {
      const [own, others] = [outside(more, fewer), outside(fewer, more)];
      if (more.needs - fewer.needs !== own.length) return [];
      const both = [
        deduction('pair', 'safe', others, [more, fewer]),
        deduction('pair', 'mines', own, [more, fewer]),
      ];
      return both.filter(({ squares }) => squares.length > 0);
    }),
  );
}

export function outside(witness: Witness, other: Witness): Square[] {
  return witness.squares.filter((square) => !other.squares.includes(square));
}

export function witnessesBySquare(witnesses: readonly Witness[]): Map<Square, Witness[]> {
  const seers = new Map<Square, Witness[]>();
  for (const witness of witnesses) {
    for (const square of witness.squares)
      if (!seers.get(square)?.push(witness)) seers.set(square, [witness]);
  }
  return seers;
}
