export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs each timing in turn, several times over, so that a busy spell falls on all alike. */
export async function medians(rounds, timings) {
  const times = timings.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [which, time] of timings.entries()) times[which].push(await time());
  }
  return times.map(median);
}

export const ms = (time) => `${Number(time.toPrecision(3))} ms`;

export function timeEach(count, work) {
  const start = performance.now();
  for (let n = 0; n < count; n++) work(n);
  return (performance.now() - start) / count;
}
