import { amplify, sampleRate } from './signals.js';

/** Dies away as a struck thing does, to a thousandth after `seconds`. */
export const decay = (seconds) => (time) => 1000 ** (-time / seconds);

/** Slides evenly in pitch, then holds. */
export const glide = (from, to, seconds) => (time) =>
  from * (to / from) ** Math.min(time / seconds, 1);

/** Eases a signal in from silence and out again, so that neither end clicks. */
export function fade(samples, { attack = 0.002, release = 0.01 } = {}) {
  const end = (samples.length - 1) / sampleRate;
  const ease = (time, seconds) =>
    time >= seconds ? 1 : Math.sin((Math.PI / 2) * (time / seconds)) ** 2;
  return amplify(samples, (time) => ease(time, attack) * ease(end - time, release));
}
