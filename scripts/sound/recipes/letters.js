// Each letter plays its Morse code, so no two share a rhythm, on an instrument and notes of its own.
import { curve } from '../calls.js';
import { cardSounds } from '../cards.js';
import { brass, chime, flute, harp, marimba, reed, series, thump, tune } from '../instruments.js';
import { delay, mix } from '../signals.js';

export { rate } from '../cards.js';

const morse = [
  '.- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. --',
  '-. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..',
].flatMap((row) => row.split(' '));
const instruments = [marimba, flute, harp, reed, chime, brass];
// A pentatonic scale, on which any run of notes is tuneful.
const pitchOf = (step) => 261.63 * 2 ** (Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5] / 12);

function letter(code, index) {
  let time = 0;
  let step = 3 + (index % 5);
  const notes = [...code].map((mark, i) => {
    const beat = mark === '.' ? 0.085 : 0.16;
    const seconds = i === code.length - 1 ? beat + 0.18 : beat + 0.02;
    const note = delay(instruments[index % instruments.length](seconds, pitchOf(step)), time);
    time += beat;
    step += mark === '.' ? 1 : -1;
    return note;
  });
  return mix(...notes);
}

export default cardSounds('Letters', {
  ...Object.fromEntries(
    morse.map((code, i) => [`Letter ${String.fromCharCode(65 + i)}`, letter(code, i)]),
  ),
  'Question mark': flute(0.4, curve(0.4, 400, 350, 420, 760)),
  'Exclamation mark': series(0.1, thump(0.12, 200), mix(brass(0.24, 523), brass(0.24, 784))),
  'Plus sign': series(
    0.13,
    chime(0.15, 523),
    chime(0.15, 659),
    mix(chime(0.28, 523), chime(0.28, 659)),
  ),
  'Equals sign': tune(reed, [-3, -3], 0.2, 0.2),
  'At sign': flute(0.45, curve(0.45, 600, 750, 550, 900, 700, 400)),
  'And sign': tune(harp, [0, 12, 4, 16, 7, 19], 0.05, 0.22),
});
