import * as v from 'valibot';
import { expect, test } from 'vitest';
import { cardsSchema } from '../../../../src/games/pairs/cardsets/card-set';
import { cardsFromSprites } from '../../../../src/games/pairs/cardsets/from-sprites';
import { noRealFiles, realBytes } from '../../../support/real-files';
import { modeWord, sprite, spriteFile } from '../../../lib/sprites/build-sprites';

/** Stands in for PNG with the width, then the red of each pixel. */
const encode = async ({ width, pixels }) =>
  Uint8Array.from([width, ...pixels.filter((_, at) => at % 4 === 0)]).buffer;
const decoded = ({ bytes }) => [...new Uint8Array(bytes)];
const strictly = {
  encodePng: encode,
  soundFor: async () => undefined,
  onFault(fault) {
    throw fault;
  },
};
const cardsOf = (...sprites) => cardsFromSprites(spriteFile(sprites), strictly);
const named = (...names) => names.map((name) => sprite({ name }));
const trueColour = (name, image, dpi) => sprite({ name, image, mode: modeWord(6, dpi) });

test('numbered sprites are the faces, in order, whatever else the file holds', async () => {
  const cards = await cardsOf(...named('10', '!pairs', '2', 'NULL', '0', '2', '3a'));
  const names = cards.pairs.map(({ first }) => first.name);
  expect(names).toEqual(['picture 0', 'picture 2', 'picture 10']);
  expect(cards.back).toMatchObject({ type: 'image/png', pixelArt: true });
  expect(v.is(cardsSchema, cards)).toBe(true);
});

test('the back gives the size of the card, or failing that the first face', async () => {
  const faces = [trueColour('0', [[1, 2, 3]]), trueColour('1', [[1]])];
  const back = trueColour('null', [[1]], { xdpi: 45, ydpi: 18 });
  expect((await cardsOf(...faces, back)).cardSize).toEqual({ width: 2, height: 5 });
  expect(await cardsOf(...faces)).toMatchObject({ cardSize: { width: 3, height: 1 } });
});

test('rectangular pixels keep their shape', async () => {
  const { pairs } = await cardsOf(
    trueColour('0', [[1, 2]], { ydpi: 45 }),
    trueColour('1', [[1, 2]], { xdpi: 45 }),
  );
  expect(pairs.map(({ first }) => decoded(first.picture))).toEqual([
    [2, 1, 2, 1, 2],
    [4, 1, 1, 2, 2],
  ]);
});

test.each([
  ['no numbered pictures', named('null', 'icon')],
  ['only one numbered picture', named('null', '0', '0')],
  ['the limit is 200', named(...Array.from({ length: 201 }, (_, n) => String(n)))],
  ['Sprite "1" comes to', [...named('0'), trueColour('1', [[1], [2]], { xdpi: 8000, ydpi: 1 })]],
])('a refusal says: %s', async (message, sprites) => {
  await expect(cardsOf(...sprites)).rejects.toThrow(message);
});

test.skipIf(noRealFiles).each(['Sprites,ff9', 'Sprites22,ff9'])(
  'the original Shapes/%s gives 16 square cards',
  async (file) => {
    const cards = await cardsFromSprites(realBytes('sprites', 'Shapes', file), strictly);
    expect(cards.pairs).toHaveLength(16);
    expect(cards.cardSize).toEqual({ width: 40, height: 40 });
    expect(decoded(cards.back)).toHaveLength(1 + 40 * 40);
  },
);
