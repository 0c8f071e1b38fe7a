import { setupI18n, type I18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { messageId } from './message-id';

/** Compiled messages, by `messageId`. It grows as more of the code is loaded. */
export type Catalog = Record<string, CompiledMessage>;

/** Plain data, so that it can be sent to a worker. */
export interface Language {
  /** The language of the messages, such as `de`. */
  tag: string;
  /** The locale of numbers and dates, such as `de-CH`. Without it, the browser's own. */
  formats?: string;
  catalog?: Catalog;
}

/** The language of the messages in the source. */
export const ENGLISH: Language = { tag: 'en-GB' };

const translators = new WeakMap<Language, I18n>();

/** One for each language, as the Words set may be in another than the desktop's. */
function translatorOf(language: Language): I18n {
  const { tag, formats: locale = tag, catalog = {} } = language;
  const i18n = translators.get(language) ?? setupI18n({ locale, messages: { [locale]: catalog } });
  translators.set(language, i18n);
  return i18n;
}

let inUse = { language: ENGLISH };

/** The Wimp gives a reactive holder, so that whatever shows a message follows a change in it. */
export function keepLanguageIn(holder: { language: Language }): void {
  inUse = holder;
}

export function useLanguage(language: Language): void {
  inUse.language = language;
}

export function languageInUse(): Language {
  return inUse.language;
}

/**
 * A message in the player's language. The English is an ICU message, written out in the call:
 * `t('{count, plural, one {# file} other {# files}}', { count })`.
 * A `context` sets it apart from the same English with another meaning.
 * Call it when the message is shown, never as a module loads.
 */
export function t(
  english: string,
  values: Record<string, string | number> = {},
  context = '',
): string {
  // In the built site, the build has compiled it already.
  return translate(compileMessage(english), values, context);
}

/** As `t`, for a message that is data and has an extractor of its own, such as a picture's name. */
export function translate(
  compiled: CompiledMessage,
  values: Record<string, string | number>,
  context: string,
  language = inUse.language,
): string {
  const id = language.catalog ? messageId(compiled, context) : '';
  // Lingui decodes escapes such as \x41 in its result, which would alter a file's name.
  const escaped = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? isolated(value).replaceAll('\\', '\\x5c') : value,
  ]);
  // Lingui takes a compiled fallback, as its own macros give it, though its types say a string.
  const message = compiled as unknown as string;
  return translatorOf(language).t(id, Object.fromEntries(escaped), { message });
}

/** The blocks of Hebrew, Arabic and their neighbours. */
export const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps right-to-left text, with its punctuation, from mingling with the sentence round it. */
function isolated(text: string): string {
  return rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

/** For a message that becomes a file's name, where a browser would replace the unseen marks. */
export function withoutIsolates(message: string): string {
  return message.replace(/[\u2068\u2069]/g, '');
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** In the player's locale. Formats are reused, because one frame may ask for hundreds. */
export function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const { formats } = inUse.language;
  const key = JSON.stringify([formats, options]);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(formats, options);
  numberFormats.set(key, format);
  return format.format(value);
}

/** As `toFixed`, in the player's locale. */
export function formatFixed(value: number, decimals: number): string {
  return formatNumber(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** 0.25 is 25%. */
export function formatPercent(fraction: number, decimals = 0): string {
  return formatNumber(fraction, {
    style: 'percent',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

export function formatDate(
  time: Date | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Intl.DateTimeFormat(inUse.language.formats, options).format(time);
}

/** "a, b and c". The joining word belongs to a sentence, so it is in the language of the messages. */
export function formatList(items: Iterable<string>, word: 'and' | 'or' = 'and'): string {
  const type = word === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(inUse.language.tag, { type }).format([...items].map(isolated));
}
