import { expect, test } from 'vitest';
import { ACCENT, inPseudoLanguage, pseudoMessages } from '../browser/support/pseudo-language';
import { faultsOf } from './translation-faults';

const unaccented = (text) => text.replaceAll(ACCENT, '');

test('every letter has an accent, and the words grow', () => {
  expect(inPseudoLanguage('Go')).toBe(`G${ACCENT}o${ACCENT}g${ACCENT}`);
  expect(unaccented(inPseudoLanguage('{n, plural, =0 {No mines} other {# mines}}'))).toBe(
    '{n, plural, =0 {Non minesmin} other {# minesmin}}',
  );
});

test('each message keeps its placeholders, and a plain one is 40% longer', () => {
  const messages = pseudoMessages();
  expect(messages.flatMap(faultsOf)).toEqual([]);
  const plain = messages.filter(({ message }) => /^[^{']*[a-z][^{']*$/i.test(message));
  expect(plain.map(({ translation }) => unaccented(translation).length)).toEqual(
    plain.map(({ message }) => Math.ceil((7 * message.length) / 5)),
  );
});
