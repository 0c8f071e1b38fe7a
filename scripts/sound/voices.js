import { decay } from './envelopes.js';
import { amplify, mix, overTime, sampleRate, signal } from './signals.js';

const highestPitch = sampleRate / 2;

/** The strength of each wave's nth harmonic. */
const waves = {
  sine: (n) => (n === 1 ? 1 : 0),
  triangle: (n) => (n % 2 ? (n % 4 === 1 ? 1 : -1) / n ** 2 : 0),
  square: (n) => (n % 2) / n,
  sawtooth: (n) => 1 / n,
};

/** Summed from the harmonics that the sample rate can hold, so that none aliases. */
export function tone(seconds, pitch, wave = 'sine') {
  const pitchAt = overTime(pitch);
  let phase = 0;
  return signal(seconds, (time) => {
    const hertz = pitchAt(time);
    if (!(hertz > 0)) throw new Error(`A tone's pitch must be above 0, not ${hertz}.`);
    let sample = 0;
    for (let n = 1; n * hertz < highestPitch; n++) sample += waves[wave](n) * Math.sin(n * phase);
    phase += (2 * Math.PI * hertz) / sampleRate;
    return sample;
  });
}

/** White noise, always the same for the same seed. */
export function noise(seconds, seed = 1) {
  let state = seed;
  return signal(seconds, () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  });
}

/** A plucked string (Karplus and Strong): a burst of noise, smoothed each time round a loop. */
export function pluck(seconds, pitch, seed = 1) {
  const period = sampleRate / pitch;
  const burst = noise(period / sampleRate + 0.001, seed);
  // Smoothing delays by half a sample. Reading between samples keeps high notes in tune.
  const whole = Math.floor(period - 0.5);
  const part = period - 0.5 - whole;
  const offset = burst.subarray(0, whole).reduce((sum, sample) => sum + sample) / whole;
  const string = signal(seconds, () => 0);
  const smoothed = (i) => ((string[i] ?? 0) + (string[i - 1] ?? 0)) / 2;
  for (let i = 0; i < string.length; i++) {
    const echo = (1 - part) * smoothed(i - whole) + part * smoothed(i - whole - 1);
    string[i] = i < whole ? burst[i] - offset : echo;
  }
  return amplify(string, decay(seconds * 2));
}

/** A struck bell. The default overtones are a metal bar's; higher ones die sooner. */
export function bell(seconds, pitch, overtones = [1, 2.756, 5.404, 8.933]) {
  return mix(
    ...overtones.map((ratio, i) =>
      amplify(tone(seconds, pitch * ratio), (time) => decay(seconds / (i + 1))(time) / (i + 1)),
    ),
  );
}
