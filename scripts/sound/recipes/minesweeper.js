import { decay, fade, glide } from '../envelopes.js';
import { lowPass } from '../filters.js';
import { amplify, delay, mix, normalise } from '../signals.js';
import { noise, tone } from '../voices.js';

/** A soft square wave, as from a sound chip through a small speaker. */
const blip = (seconds, pitch) =>
  fade(amplify(lowPass(tone(seconds, pitch, 'square'), 2600), decay(2 * seconds)));
const notes = (gap, seconds, pitches) =>
  mix(...pitches.map((pitch, n) => delay(blip(seconds, pitch), n * gap)));

const blast = mix(
  amplify(lowPass(noise(0.7, 3), glide(2400, 160, 0.5)), decay(0.8)),
  amplify(tone(0.4, glide(110, 40, 0.3)), (time) => 0.5 * decay(0.5)(time)),
);

export default {
  'sounds/open.flac': normalise(blip(0.03, 880), 0.12),
  'sounds/flag.flac': normalise(blip(0.06, glide(440, 660, 0.04)), 0.14),
  'sounds/flood.flac': normalise(notes(0.028, 0.05, [523, 659, 784, 1047]), 0.14),
  'sounds/explosion.flac': normalise(fade(blast, { release: 0.1 }), 0.4),
  'sounds/bonus.flac': normalise(notes(0.06, 0.12, [988, 1319]), 0.16),
  'sounds/trick.flac': normalise(notes(0.11, 0.11, [392, glide(330, 262, 0.11)]), 0.16),
  'sounds/win.flac': normalise(
    mix(notes(0.09, 0.14, [523, 659, 784]), delay(blip(0.4, 1047), 0.3)),
    0.22,
  ),
};
