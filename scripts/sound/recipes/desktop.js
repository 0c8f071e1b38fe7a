import { decay, fade } from '../envelopes.js';
import { lowPass } from '../filters.js';
import { amplify, normalise } from '../signals.js';
import { tone } from '../voices.js';

const beep = amplify(lowPass(tone(0.22, 660, 'triangle'), 2000), decay(0.6));

export default {
  'sounds/beep.flac': normalise(fade(beep, { attack: 0.008, release: 0.08 }), 0.25),
};
