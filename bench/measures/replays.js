import { medians, ms } from '../support/figures.js';
import { importSource } from '../support/source.js';

/** An Expert replay in which the pointer wanders, and flags and unflags as it goes. */
function replayOf(events) {
  const rows = ['*'.repeat(30), '0'.repeat(30), ...Array(14).fill('*0'.repeat(15))];
  const line = (_, n) =>
    `${(n / 100).toFixed(2)} ${{ 8: 'rc', 9: 'rr' }[n % 10] ?? 'mv'} (${(n * 7) % 480} ${(n * 3) % 256})`;
  const lines = [
    'Width: 30',
    'Height: 16',
    'Board:',
    ...rows,
    'Events:',
    '0 lc (8 24)',
    '0 lr (8 24)',
  ];
  return new TextEncoder().encode([...lines, ...Array.from({ length: events }, line)].join('\n'));
}

export default async function* measure() {
  const { readMinesweeperFile } = await importSource('games/minesweeper/formats/index.ts');
  const timing = (bytes, times) => () => {
    const start = performance.now();
    for (let n = 0; n < times; n++) readMinesweeperFile(bytes);
    return (performance.now() - start) / times;
  };
  const timings = [timing(replayOf(5000), 30), timing(replayOf(50_000), 3)];
  for (const warmUp of timings) warmUp();
  const [few, many] = await medians(7, timings);
  yield {
    what: 'Reading 50,000 events, over reading 5,000',
    value: many / few,
    most: 12,
    detail: `${ms(many)} and ${ms(few)}`,
  };
}
