// Each instrument is a function of (seconds, pitch), eased so that notes join without clicks.
import { decay, fade } from './envelopes.js';
import { lowPass } from './filters.js';
import { amplify, delay, mix, samplesIn } from './signals.js';
import { bell, pluck, tone } from './voices.js';

const blown = (samples) => fade(samples, { attack: 0.02, release: 0.05 });

export const chime = (seconds, pitch) =>
  fade(bell(seconds * 2, pitch).slice(0, samplesIn(seconds)));
export const marimba = (seconds, pitch) => fade(bell(seconds, pitch, [1, 4]));
export const harp = (seconds, pitch) => fade(lowPass(pluck(seconds, pitch), 2600));
export const whistle = (seconds, pitch) => blown(tone(seconds, pitch));
export const flute = (seconds, pitch) => blown(tone(seconds, pitch, 'triangle'));
export const reed = (seconds, pitch) => blown(lowPass(tone(seconds, pitch, 'square'), 1700));
export const brass = (seconds, pitch) =>
  blown(lowPass(tone(seconds, pitch, 'sawtooth'), (time) => 2600 - 2000 * decay(0.2)(time)));
export const thump = (seconds, pitch) =>
  fade(
    amplify(
      tone(seconds, (time) => pitch * (1 + decay(0.12)(time))),
      decay(seconds * 1.3),
    ),
  );

/** Starts each signal `gap` seconds after the one before. */
export const series = (gap, ...signals) => mix(...signals.map((each, i) => delay(each, i * gap)));

/** Notes are semitones above middle C. Struck ones ring on, and blown ones make way. */
export function tune(instrument, notes, gap = 0.1, last = 0.26) {
  const rings = [chime, marimba, harp].includes(instrument);
  const play = (note, i) =>
    instrument(rings || i === notes.length - 1 ? last : gap, 261.63 * 2 ** (note / 12));
  return series(gap, ...notes.map(play));
}
