import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardNameExtractor } from '../../scripts/card-name-extractor.js';
import { messagesOf, translatedLanguages } from '../../scripts/catalogs.js';
import { compileCatalog, idOf } from '../../scripts/compile-catalog.js';
import { messageExtractor } from '../../scripts/message-extractor.js';
import { faultsOf } from './translation-faults';

const nameOf = ({ context, message }) => (context ? `${message} (${context})` : message);

const inSource = new Set();
const extractors = { src: messageExtractor, cardsets: cardNameExtractor };
for (const [folder, { match, extract }] of Object.entries(extractors)) {
  for (const path of readdirSync(folder, { recursive: true }).filter(match)) {
    extract(path, readFileSync(`${folder}/${path}`, 'utf8'), (found) =>
      inSource.add(nameOf(found)),
    );
  }
}

describe.each(['en', ...translatedLanguages()])('locales/%s.po', (tag) => {
  const messages = messagesOf(tag);

  test('has the messages of the source: if not, run `npm run messages`', () => {
    const names = new Set(messages.map(nameOf));
    expect({
      missing: [...inSource].filter((name) => !names.has(name)),
      unused: [...names].filter((name) => !inSource.has(name)),
    }).toEqual({ missing: [], unused: [] });
  });

  test('translates each, with the same placeholders', () => {
    const faults = messages.flatMap((entry) =>
      faultsOf(entry).map((fault) => `${fault}: ${nameOf(entry)}`),
    );
    expect(faults).toEqual([]);
  });
});

test.each([
  ['Open {name}', '', ['untranslated']],
  ['Open {name}', '{Name} öffnen', ['lacks {name}', 'adds {Name}']],
  ['Open {name}', "Ouvrir l'{name} d'ici", ['lacks {name}']],
  ['Open {name}', '{name öffnen', ['not an ICU message']],
  ['{n, number} up', '{n} oben', ['lacks {n, number}', 'adds {n}']],
  ['{n, plural, one {# go} other {# goes}}', '{n, plural, other {Züge}}', ['lacks {n, number}']],
  [
    '{a, select, up {Up} other {Down}}',
    '{a, select, oben {Auf} other {Ab}}',
    ['lacks {a, select, up}', 'adds {a, select, oben}'],
  ],
  ['{n, plural, one {# go} other {# goes}}', '{n, number} Mal', []],
  ['{n, number} left', '{n, plural, one {Queda #} other {Quedan #}}', []],
])('the check of "%s" as "%s" finds %j', (message, translation, faults) => {
  expect(faultsOf({ message, translation })).toEqual(faults);
});

test('a message has the same id in a PO file as in the source', () => {
  expect(compileCatalog(messagesOf('de'))[idOf({ message: 'New game' })]).toEqual(['Neues Spiel']);
});

test('two messages with one id are refused', () => {
  idOf({ message: 'Card 32800' });
  expect(() => idOf({ message: 'Card 143398' })).toThrow('have the same id');
});
