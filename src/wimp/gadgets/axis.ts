/** The span of a chart's axis, and the round numbers that are marked on it. */
export interface Axis {
  from: number;
  to: number;
  ticks: number[];
}

const mostSteps = 5;

/** It ends on round numbers. A lone value is shown against 0, which gives it a size. */
export function roundAxis(values: readonly number[]): Axis {
  const [least, most] = extentOf(values);
  const [low, high] = least === most ? [0, 1.2 * most || 1] : [least, most];
  const step = stepFor(high - low, values.every(Number.isInteger));
  const ticks = multiples(step, Math.floor(low / step), Math.ceil(high / step));
  return { from: ticks[0], to: ticks[ticks.length - 1], ticks };
}

/** For things that are counted. It ends where they do, with `margin` to spare at each end. */
export function countingAxis(values: readonly number[], margin: number): Axis {
  const [least, most] = extentOf(values);
  const [from, to] = [least - margin, Math.max(most + margin, least - margin + 1)];
  const step = stepFor(to - from, true);
  return { from, to, ticks: multiples(step, Math.ceil(from / step), Math.floor(to / step)) };
}

function extentOf(values: readonly number[]): [least: number, most: number] {
  const [first = 0] = values;
  return [
    values.reduce((least, value) => Math.min(least, value), first),
    values.reduce((most, value) => Math.max(most, value), first),
  ];
}

/** 1, 2 or 5 times a power of ten. */
function stepFor(span: number, isWhole: boolean): number {
  const least = Math.max(span / mostSteps, isWhole ? 1 : 0.001);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(step: number, first: number, last: number): number[] {
  // Three tenths would otherwise be 0.30000000000000004.
  return Array.from({ length: last - first + 1 }, (_, n) =>
    Number(((first + n) * step).toPrecision(12)),
  );
}
