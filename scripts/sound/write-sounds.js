// Each file in recipes/ exports by default an object of signals, keyed by their paths in the project.
// It also exports `rate` if it has resampled them.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { wav } from './wav.js';

const project = join(import.meta.dirname, '../..');
const recipes = await readdir(join(import.meta.dirname, 'recipes'));

for (const recipe of recipes.filter((name) => name.endsWith('.js')).sort()) {
  const { default: sounds, rate } = await import(`./recipes/${recipe}`);
  for (const [path, samples] of Object.entries(sounds)) {
    console.log(path);
    await mkdir(dirname(join(project, path)), { recursive: true });
    await writeFile(join(project, path), wav(samples, rate));
  }
}
