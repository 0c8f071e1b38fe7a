import { chime, flute, marimba, series, tune } from '../instruments.js';
import { amplify, delay, mix, normalise } from '../signals.js';

const fanfare = mix(
  tune(marimba, [12, 16, 19, 24, 19, 24], 0.11, 0.4),
  amplify(delay(tune(flute, [28], 0, 0.5), 0.66), 0.4),
  delay(series(0.03, ...[12, 19, 24, 28].map((note) => tune(chime, [note], 0, 0.8))), 0.66),
);

export default {
  'sounds/pairs-match.flac': normalise(tune(chime, [19, 24, 28], 0.07, 0.32), 0.25),
  // A miss is only a shrug: a small child hears it more than any other.
  'sounds/pairs-miss.flac': normalise(tune(marimba, [7, 4], 0.11, 0.22), 0.14),
  'sounds/pairs-win.flac': normalise(fanfare, 0.32),
};
