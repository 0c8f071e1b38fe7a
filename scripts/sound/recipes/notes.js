// What a spoken card plays when the device has no voice.
import { marimba } from '../instruments.js';
import { normalise } from '../signals.js';

// A pentatonic scale from the G above middle C, on which any run of notes is tuneful.
const semitones = [7, 9, 12, 14, 16, 19, 21, 24];

export default Object.fromEntries(
  semitones.map((note, place) => [
    `sounds/notes/${place}.flac`,
    normalise(marimba(0.35, 261.63 * 2 ** (note / 12)), 0.45),
  ]),
);
