import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { messagesOf } from '../../../scripts/catalogs.js';
import { compileCatalog } from '../../../scripts/compile-catalog.js';

const phrasesOf = new WeakMap();

/** Each way that a message can read, with `{name}` for a value. */
function readingsOf(tokens, counted?) {
  const choices = [tokens].flat().map((token) => {
    if (typeof token === 'string') return [token === '#' && counted ? `{${counted}}` : token];
    const [name, kind, cases] = token;
    if (typeof cases !== 'object') return [`{${name}}`];
    return Object.entries(cases)
      .filter(([key]) => key !== 'offset')
      .flatMap(([, inner]) => readingsOf(inner, kind === 'select' ? counted : name));
  });
  return choices.reduce((starts, ends) => starts.flatMap((s) => ends.map((e) => s + e)), ['']);
}

const VALUE = /\{(\w+)\}/g;

const patternOf = (reading, patternOfValue) =>
  reading
    .replace(/[.*+?^$()|[\]\\/]/g, '\\$&')
    .replace(/\s/g, '\\s')
    .replace(/['">]/g, (mark) => `\\x${mark.charCodeAt(0).toString(16)}`)
    .replace(VALUE, (_, name) => patternOfValue(name));

function phrasesIn({ message, translation }) {
  const [english, translated] = [message, translation].map((text) =>
    readingsOf(compileMessageOrThrow(text)),
  );
  return english.map((reading, branch) => ({
    english: reading,
    pattern: new RegExp(`^${patternOf(reading, () => '(.+)')}$`),
    names: [...reading.matchAll(VALUE)].map(([, name]) => name),
    // A language may have more plurals than English, and then any of them will do.
    translations: translated.length === english.length ? [translated[branch]] : translated,
  }));
}

/**
 * Serves these messages in place of whichever catalog the browser's locale asks for. From then on,
 * the helpers find things by their English names in that language.
 */
export async function speak(context, messages) {
  phrasesOf.set(context, messages.filter(({ translation }) => translation).flatMap(phrasesIn));
  const json = compileCatalog(messages);
  await context.route('**/assets/language.*.json', (route) => route.fulfill({ json }));
}

const phrasesFor = (within) => phrasesOf.get((within.page?.() ?? within).context());

function translationsOf(phrases, english) {
  const whole = phrases.filter((phrase) => phrase.english === english);
  const found = whole.length ? whole : phrases.filter(({ pattern }) => pattern.test(english));
  const patterns = found.flatMap(({ pattern, names, translations }) => {
    const values = pattern.exec(english).slice(1);
    const patternOfValue = (name) => {
      const value = values[names.indexOf(name)];
      return !value || value === english ? '.+' : translationsOf(phrases, value);
    };
    return translations.map((reading) => patternOf(reading, patternOfValue));
  });
  return `(?:${[...new Set([patternOf(english, () => '.+'), ...patterns])].join('|')})`;
}

/** What a page or a locator calls the thing with this English name, or with any of these. */
export function named(within, ...names) {
  const phrases = phrasesFor(within);
  if (names.length === 1 && (!phrases || typeof names[0] !== 'string')) return names[0];
  return new RegExp(`^(?:${names.map((name) => translationsOf(phrases ?? [], name)).join('|')})$`);
}

/** For a text whose first words are this message. */
export const startingWith = (within, english) =>
  new RegExp(`^${translationsOf(phrasesFor(within) ?? [], english)}`);

/** The English of a label that has no values in it. */
export function englishOf(within, label) {
  const phrase = phrasesFor(within)?.find(({ translations }) => translations.includes(label));
  return phrase?.english ?? label;
}

/** How a catalog words a message that has no plural. */
export function wordsOf(tag) {
  const messages = messagesOf(tag);
  return (english, values = {}) => {
    const same = messages.filter(({ message }) => message === english);
    const { translation } = same.find(({ context }) => !context) ?? same[0];
    return translation.replace(/{(\w+)}/g, (_, name) => values[name]);
  };
}
