import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { pairsChoices } from '../../../../../src/games/pairs/store/choices';
import { fromOriginal } from '../../../../../src/games/pairs/ui/choices/from-original';

const sets = [
  { id: 'cats', name: 'Cats', pairCount: 5 },
  { id: 'built-in:Shapes', name: 'Shapes', pairCount: 32 },
];

test('absent keys mean the defaults of the original', () => {
  const names = {
    firstName: 'Human',
    computerName: 'Computer',
    firstEditable: true,
    secondEditable: false,
  };
  const board = { cardSet: 'built-in:Shapes', columns: 8, rows: 8, differentCards: 16 };
  const play = { forgetfulness: 75, showFor: 2, useSounds: false };
  expect(fromOriginal({}, sets)).toMatchObject({
    values: { ...names, ...board, ...play },
    changes: [],
  });
});

test('every key reaches its choice', () => {
  const names = { HumanName: 'Ann', ComputerName: 'Arc', EditHuman: 'Off', EditComputer: 'On' };
  const board = { CardSprites: 'CATS', BoardX: '5', BoardY: '6', DifferentCards: '3' };
  const play = { Forgetfulness: '20%', ViewDelay: '9', UseSound: 'On' };
  expect(fromOriginal({ ...names, ...board, ...play }, sets)).toMatchObject({
    values: {
      firstName: 'Ann',
      computerName: 'Arc',
      firstEditable: false,
      secondEditable: true,
      cardSet: 'cats',
      columns: 5,
      rows: 6,
      differentCards: 3,
      forgetfulness: 20,
      showFor: 9,
      useSounds: true,
    },
    changes: [],
  });
});

test.each([
  [{ BoardX: '99' }, { columns: 20 }, 'BoardX "99" is outside 2 to 20, so it is now 20.'],
  [
    { BoardX: '5', BoardY: '7' },
    { rows: 8 },
    'A board of 5 by 7 leaves a card over, so it is now 5 by 8.',
  ],
  [{ ViewDelay: 'long' }, { showFor: 1 }, 'ViewDelay "long" is not a number, so it is now 1.'],
  [
    { UseSound: 'yes' },
    { useSounds: false },
    'UseSound "yes" is neither On nor Off, so it is now Off.',
  ],
  [{ HumanName: '' }, { firstName: 'Human' }, 'HumanName "" is blank, so it is now Human.'],
  [
    { CardSprites: 'Dogs' },
    { cardSet: sets[1].id },
    'CardSprites "Dogs" is not one of your card sets, so it is now Shapes.',
  ],
  [
    { CardSprites: 'Cats', DifferentCards: '9' },
    { differentCards: 5 },
    'DifferentCards "9" is outside 2 to 5, so it is now 5.',
  ],
])('%o is mended and named', (original, values, change) => {
  expect(fromOriginal(original, sets)).toMatchObject({ values, changes: [change] });
});

test('whatever the file says, the choices can be stored and dealt', () => {
  const value = fc.oneof(
    fc.string({ maxLength: 90, size: 'max' }),
    fc.integer({ min: -5, max: 120 }).map(String),
  );
  const keys = ['HumanName', 'BoardX', 'BoardY', 'DifferentCards', 'Forgetfulness', 'ViewDelay'];
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...keys), value), (original) => {
      const { values } = fromOriginal(original, sets);
      for (const [key, value] of Object.entries(values)) {
        expect(v.is(pairsChoices[key].schema, value), key).toBe(true);
      }
      expect((values.columns * values.rows) % 2).toBe(0);
    }),
    { seed: 1 },
  );
});
