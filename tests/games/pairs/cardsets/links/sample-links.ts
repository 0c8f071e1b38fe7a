export const face = (text, name = text) => ({ name, text });

export const textSet = (rows, more = {}) => ({
  name: 'Tiere',
  cardSize: { width: 192, height: 96 },
  pairs: rows.map(([first, second]) =>
    second === undefined ? { first: face(first) } : { first: face(first), second: face(second) },
  ),
  ...more,
});

export const animals = [
  'der Hund=dog, die Katze=cat, das Pferd=horse, die Kuh=cow, das Schwein=pig, das Schaf=sheep',
  'die Ziege=goat, das Huhn=hen, die Ente=duck, die Gans=goose, die Maus=mouse, der Hase=hare',
  'der Fuchs=fox, der Wolf=wolf, der Bär=bear, der Hirsch=deer, der Igel=hedgehog, die Eule=owl',
  'der Frosch=frog, die Schlange=snake, der Fisch=fish, die Biene=bee, die Spinne=spider',
  'der Schmetterling=butterfly, der Löwe=lion, der Affe=monkey, der Esel=donkey, der Wal=whale',
  'das Eichhörnchen=squirrel, die Schildkröte=tortoise',
].flatMap((line) => line.split(', ').map((pair) => pair.split('=')));

export const lesson = { type: 'learn', faceUp: false };
export const game = {
  type: 'pairs',
  columns: 4,
  rows: 3,
  differentCards: 5,
  against: 'computer',
  opponent: 'cunning',
  forgetfulness: 40,
  showFor: 7,
  useSounds: false,
};

/** What each line of tests/fixtures/pairs-links.txt holds. */
export const releasedLinks = [
  {
    way: lesson,
    set: textSet(animals, { languages: { first: 'de', second: 'en-GB' }, spoken: true }),
  },
  {
    way: { type: 'learn', faceUp: true },
    set: textSet([], { pairs: [{ first: face('שלום!') }, { first: face('7', 'seven') }] }),
  },
  { way: game, set: { builtIn: 'Shapes' } },
];

/** Pairs that hardly compress. */
export function noise(count, length) {
  let seed = 1;
  const character = () =>
    String.fromCodePoint(0x4e00 + ((seed = (seed * 48271) % 2147483647) % 20000));
  const word = () => Array.from({ length }, character).join('');
  return Array.from({ length: count }, () => [word(), word()]);
}
