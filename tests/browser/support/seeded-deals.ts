// Gives a journey the same boards, deals and puzzles in every run.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const journeySeed = Number(process.env.JOURNEY_SEED ?? 1);

/** Runs in a page or a worker. Ids stay random: only a generator's state is an `Int32Array`. */
function seedGenerators(seed) {
  const { getRandomValues } = Crypto.prototype;
  // A cookie keeps a page's count, so that a reload or a second tab does not deal the same again.
  const jar = globalThis.document ?? { cookie: '' };
  Crypto.prototype.getRandomValues = function (array) {
    if (!(array instanceof Int32Array)) return getRandomValues.call(this, array);
    const count = Number(/generators=(\d+)/.exec(jar.cookie)?.[1] ?? 0) + 1;
    jar.cookie = `generators=${count}; path=/`;
    for (const word of array.keys()) {
      let bits = Math.imul(seed, 0x9e3779b9) + count * array.length + word;
      for (const factor of [0x85ebca6b, 0xc2b2ae35, 1])
        bits = Math.imul(bits ^ (bits >>> 16), factor);
      array[word] = bits;
    }
    return array;
  };
}

export const seedPages = (context) => context.addInitScript(seedGenerators, journeySeed);

/** An init script does not reach a worker, so the seed goes into its file. */
export function seedWorkers(site) {
  const workers = readdirSync(site, { recursive: true }).filter((name) =>
    /\.worker-.*\.js$/.test(name),
  );
  for (const file of workers.map((name) => join(site, name)))
    writeFileSync(file, `(${seedGenerators})(${journeySeed});${readFileSync(file, 'utf8')}`);
}
