import { importSource } from '../support/source.js';

/** Pastes that a careless pattern would go over again from every character. */
const pastes = {
  'a line of quoted words': (size) => `${'"word",'.repeat(size)}x`,
  'quoted words with spaces': (size) => '"word" '.repeat(size),
  'rows that end in commas': (size) => `a${','.repeat(size)}b,\n`.repeat(5),
  'open brackets': (size) => `${'('.repeat(5 * size)};a\nb;c`,
  'dashes after a number': (size) => `1.\t${'a - '.repeat(size)}\tb`,
  'aligning spaces': (size) => `a${' '.repeat(size)}b\n`.repeat(5),
};

export default async function* measure() {
  const folder = 'games/pairs/cardsets/word-lists';
  const { sheetsFromPaste } = await importSource(`${folder}/from-text.ts`);
  const { readingOf } = await importSource(`${folder}/list-question.ts`);
  const time = (text) => {
    const start = process.cpuUsage();
    readingOf(sheetsFromPaste(text));
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
  for (const [name, paste] of Object.entries(pastes)) {
    const [short, long] = [10_000, 100_000].map((size) =>
      Math.min(...[1, 2, 3].map(() => time(paste(size)))),
    );
    // Linear reading gives about 10, and quadratic about 100.
    yield {
      what: `${name}, ten times as long`,
      value: long / short,
      unit: 'times the time',
      most: 30,
      detail: `${short.toFixed(1)} ms, then ${long.toFixed(1)} ms`,
    };
  }
}
