// Turns a card set's signals into its sound files: evenly loud, small and free of clicks.
import { readFileSync } from 'node:fs';
import { fade } from './envelopes.js';
import { highPass } from './filters.js';
import { amplify, sampleRate, samplesIn } from './signals.js';

export const rate = 16000;

const loudness = 0.16;
const ceiling = 0.85;

/** The level of the loudest tenth of a second, since the ear ignores gaps and tails. */
function level(samples) {
  const span = samplesIn(0.1);
  let energy = 0;
  let most = 0;
  samples.forEach((sample, i) => {
    energy += sample ** 2 - (samples[i - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / span);
}

/** A windowed sinc, which leaves out the pitches that the lower rate cannot hold. */
function resample(samples) {
  const step = sampleRate / rate;
  const band = 0.9 / step;
  const reach = 24;
  return Float64Array.from({ length: Math.floor(samples.length / step) }, (_, i) => {
    let sum = 0;
    for (let j = Math.ceil(i * step - reach); j < i * step + reach; j++) {
      const offset = Math.PI * (j - i * step);
      const sinc = offset === 0 ? band : Math.sin(band * offset) / offset;
      sum += (samples[j] ?? 0) * sinc * Math.cos(offset / (2 * reach)) ** 2;
    }
    return sum;
  });
}

function finish(samples) {
  const eased = fade(highPass(samples, 70), { attack: 0.004, release: 0.03 });
  const levelled = resample(amplify(eased, loudness / level(eased)));
  return levelled.map((sample) => ceiling * Math.tanh(sample / ceiling));
}

/** Numbers the sounds, which are keyed by card name, as the set's names.txt does. */
export function cardSounds(set, sounds) {
  const names = readFileSync(new URL(`../../cardsets/${set}/names.txt`, import.meta.url), 'utf8');
  const files = {};
  for (const [i, name] of names.trim().split(/\r?\n/).entries()) {
    if (!sounds[name]) throw new Error(`${set} has no sound for "${name}".`);
    files[`cardsets/${set}/Sounds/${i}.mp3`] = finish(sounds[name]);
  }
  return files;
}
