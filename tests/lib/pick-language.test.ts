import { expect, test } from 'vitest';
import { ownNameOf } from '../../src/lib/language-names';
import { pickLanguage } from '../../src/lib/pick-language';

const offered = ['en', 'de', 'fr', 'pt', 'pt-BR'];

test.each([
  ['', ['de-CH', 'en'], { tag: 'de', formats: 'de-CH' }],
  ['', ['nl', 'fr-BE', 'de'], { tag: 'fr', formats: 'fr-BE' }],
  ['', ['en-US', 'de'], { tag: 'en' }],
  ['', ['sv'], { tag: 'en' }],
  ['', [], { tag: 'en' }],
  ['', ['pt-BR'], { tag: 'pt-BR', formats: 'pt-BR' }],
  ['fr', ['de-DE'], { tag: 'fr', formats: 'fr' }],
  ['fr', ['en-CA', 'fr-CA'], { tag: 'fr', formats: 'fr-CA' }],
  ['en', ['de-DE'], { tag: 'en', formats: 'en-GB' }],
  ['tlh', ['de'], { tag: 'de', formats: 'de' }],
])('choosing "%s" in a browser that asks for %j', (chosen, asked, picked) => {
  expect(pickLanguage(chosen, asked, offered)).toEqual(picked);
});

test('a language is listed by its own name', () => {
  expect(['en', 'de', 'fr', 'es'].map(ownNameOf)).toEqual([
    'English',
    'Deutsch',
    'Français',
    'Español',
  ]);
});
