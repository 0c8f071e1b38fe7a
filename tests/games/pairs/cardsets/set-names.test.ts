import { expect, test } from 'vitest';
import { setNameFromFile, unusedName } from '../../../../src/games/pairs/cardsets/set-names';

test.each([
  ['Animals', 'Animals'],
  ['Animals,ff9', 'Animals'],
  ['Animals,FF9', 'Animals'],
  ['Animals,fffff94a,12345678', 'Animals'],
  ['Animals.spr', 'Animals'],
  ['Cards/Cafe\u0301 2022,ff9', 'Café 2022'],
  ['Cats, dogs', 'Cats, dogs'],
  ['Sprites of mine', 'Sprites of mine'],
])('%s names its set %s', (path, name) => {
  expect(setNameFromFile(path)).toBe(name);
});

test.each(['Sprites', 'SPRITES,FF9', 'sprites22,ff9', 'Sprites23', 'Sprites.spr', ',ff9'])(
  '%s gives no name',
  (path) => expect(setNameFromFile(path)).toBeUndefined(),
);

test('a name in use gains the first free number', () => {
  expect(unusedName('Cats', ['Shapes'])).toBe('Cats');
  expect(unusedName('shapes', ['Shapes', 'SHAPES 2'])).toBe('shapes 3');
});
