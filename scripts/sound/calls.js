// Animal calls and other sounds that bend and breathe.
import { decay, fade } from './envelopes.js';
import { bandPass } from './filters.js';
import { amplify, mix, overTime } from './signals.js';
import { noise, tone } from './voices.js';

/** Passes through evenly spaced values, then holds. */
export const curve =
  (seconds, ...values) =>
  (time) => {
    const place = Math.min(time / seconds, 1) * (values.length - 1);
    const i = Math.min(Math.floor(place), values.length - 2);
    return values[i] + (values[i + 1] - values[i]) * (place - i);
  };

export const wobble = (setting, hertz, depth) => (time) =>
  overTime(setting)(time) * (1 + depth * Math.sin(2 * Math.PI * hertz * time));

/** A buzzing throat heard through a mouth. Pitches and each formant are points on a curve. */
export function call(seconds, pitches, formants, { flutter = 0, depth = 0, breath = 0 } = {}) {
  const pitch = wobble(curve(seconds, ...pitches), flutter, depth / 14);
  const throat = mix(tone(seconds, pitch, 'sawtooth'), amplify(noise(seconds), breath));
  const mouth = mix(...formants.map((points) => bandPass(throat, curve(seconds, ...points), 4)));
  return fade(amplify(mouth, wobble(1, flutter, depth)), {
    attack: seconds / 8,
    release: seconds / 2.5,
  });
}

export const slide = (seconds, ...pitches) =>
  fade(tone(seconds, curve(seconds, ...pitches)), { attack: 0.012, release: seconds / 2 });

export const rush = (seconds, ...pitches) =>
  fade(bandPass(noise(seconds, 7), curve(seconds, ...pitches), 2), {
    attack: seconds / 4,
    release: seconds / 2,
  });

export const tap = (seconds, pitch, sharpness = 1) =>
  fade(amplify(bandPass(noise(seconds, pitch), pitch, sharpness), decay(seconds * 1.3)));
