// Each file in recipes/ exports by default an object of signals, keyed by their paths in the project.
// It also exports `rate` if it has resampled them.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { runnerImport } from 'vite';
import { sampleRate } from './signals.js';

const project = join(import.meta.dirname, '../..');
const recipes = await readdir(join(import.meta.dirname, 'recipes'));
const { module: wavWriter } = await runnerImport(join(project, 'src/lib/sounds/write-wav.ts'));

/** Full scale is 32767 either way, so that the writer never has to clip a peak. */
function withinFullScale(sample, place) {
  if (Math.abs(sample) <= 1) return Math.round(sample * 32767) / 32768;
  throw new Error(`Sample ${place} is ${sample}, not from -1 to 1. Normalise the sound.`);
}

for (const recipe of recipes.filter((name) => name.endsWith('.js')).sort()) {
  const { default: sounds, rate = sampleRate } = await import(`./recipes/${recipe}`);
  for (const [path, samples] of Object.entries(sounds)) {
    console.log(path);
    await mkdir(dirname(join(project, path)), { recursive: true });
    const channels = [Float32Array.from(samples, withinFullScale)];
    await writeFile(join(project, path), wavWriter.writeWav({ rate, channels }));
  }
}
