import { expect, test } from 'vitest';
import { matchingName, stemOf, unusedName } from '../../../../src/games/pairs/cardsets/set-names';

test.each([
  ['Animals', 'Animals'],
  ['Animals,ff9', 'Animals'],
  ['Animals,FF9', 'Animals'],
  ['Animals,fffff94a,12345678', 'Animals'],
  ['Animals.spr', 'Animals'],
  ['Cards/Cafe\u0301 2022,ff9', 'Café 2022'],
  ['Cats, dogs', 'Cats, dogs'],
  ['Sprites of mine', 'Sprites of mine'],
])('the stem of %s is %s', (path, name) => {
  expect(stemOf(path)).toBe(name);
});

test('a name in use gains the first free number', () => {
  expect(unusedName('Cats', ['Shapes'])).toBe('Cats');
  expect(unusedName('shapes', ['Shapes', 'SHAPES 2'])).toBe('shapes 3');
});

test('a numbered sound matches the card that a numbered picture made', () => {
  expect(matchingName('07')).toBe(matchingName('picture 7'));
  expect(matchingName('0')).toBe(matchingName('picture 0'));
});
