// Draws the built-in sets of letters and numbers, with their names, and the back of every set.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { card, counted, inks, starBack, written } from './cards/drawing.js';
import { things } from './cards/things.js';

const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const signs = {
  '?': 'Question mark',
  '!': 'Exclamation mark',
  '+': 'Plus sign',
  '=': 'Equals sign',
  '@': 'At sign',
  '&': 'And sign',
};
const sums = `1+1 1+2 2+2 3+1 2+3 4+1 3+3 4+2 3+4 5+2 4+4 5+3 4+5 6+3 5+5 7+3 6+4 6+5 8+3 6+6 7+5
  2-1 5-4 4-2 5-3 5-2 7-4 6-2 8-3 9-3 9-2 9-1`.split(/\s+/);

const inkAt = (place) => () => Object.values(inks)[place % Object.keys(inks).length];
const face = (name, ...parts) => ({ name, picture: card(...parts) });

function letter(capital, place) {
  const middle = 'GJPQY'.includes(capital) ? 16.5 : 13;
  const text = capital + capital.toLowerCase();
  return [
    face(
      `Letter {${capital}}`,
      written(text, inkAt(place), { scale: 1.05, pen: 5.4, gap: 1.6, middle }),
    ),
  ];
}

function sign([character, name], place) {
  const size = { '+': { scale: 2, pen: 3.8 }, '@': { scale: 0.95, pen: 4.6 } }[character];
  return [face(name, written(character, inkAt(place + 4), size ?? { scale: 1.15, pen: 6 }))];
}

/** Ruled lines tell c from C. No letter has a colour of its own, which would give its partner away. */
function bigAndSmall(capital) {
  const lines = [
    '<path d="M3 5.3h42M3 37.9h42" stroke="#b4c4d8" stroke-width=".8"/>',
    '<path d="M3 15.3h42" stroke="#b4c4d8" stroke-width=".8" stroke-dasharray="2 2"/>',
  ];
  const size = { scale: 1, pen: 5.6, middle: 15.5 };
  return [
    face(
      `Big {${capital}}`,
      lines,
      written(capital, () => inks.red, size),
    ),
    // A voice would read a lone "a" as the word.
    face(
      `Small {${capital}}`,
      lines,
      written(capital.toLowerCase(), () => inks.blue, size),
    ),
  ];
}

function numeral(number) {
  return face(
    `${number}`,
    written(`${number}`, () => inks.blue, { scale: 1.1, pen: 5.8, gap: 2.5 }),
  );
}

function number([name, thing], place) {
  return [numeral(place + 1), face(`${place + 1} ${name}`, counted(thing, place + 1))];
}

/** Equal answers are the same picture, so either matches either sum. */
function sum(text) {
  const [a, operator, b] = text;
  const [word, answer] = operator === '+' ? ['plus', Number(a) + Number(b)] : ['minus', a - b];
  const inkOf = (character) => (character === operator ? ['#333', '#000'] : inks.red);
  return [
    face(`{${a}} ${word} {${b}}`, written(text, inkOf, { scale: 0.7, pen: 4.8, gap: 2.4 })),
    numeral(answer),
  ];
}

const sets = {
  Pictures: { back: starBack('#2763ae', '#3a78c2') },
  Shapes: { back: starBack('#1c4890', '#3060ac') },
  Letters: {
    back: starBack('#b83038', '#cc4c50'),
    pairs: [...alphabet.map(letter), ...Object.entries(signs).map(sign)],
  },
  'Big and small': { back: starBack('#6c40a8', '#845cbc'), pairs: alphabet.map(bigAndSmall) },
  Numbers: { back: starBack('#c85818', '#dc7434'), pairs: things.map(number) },
  Sums: { back: starBack('#a83078', '#bc4c90'), pairs: sums.map(sum) },
};

const root = join(import.meta.dirname, '../cardsets');

// The cover of Words suits every language.
await writeFile(
  join(root, 'Words/abc.svg'),
  card(written('abc', () => inks.blue, { scale: 0.7, pen: 4.8, gap: 2 })),
);

for (const [set, { back, pairs }] of Object.entries(sets)) {
  const folder = join(root, set);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'null.svg'), back);
  if (!pairs) continue;
  const lines = pairs.map((faces) => `${faces.map(({ name }) => name).join(' | ')}\n`);
  await writeFile(join(folder, 'names.txt'), lines.join(''));
  for (const [place, [first, second]] of pairs.entries()) {
    await writeFile(join(folder, `${place}.svg`), first.picture);
    if (second) await writeFile(join(folder, `${place}b.svg`), second.picture);
  }
}
