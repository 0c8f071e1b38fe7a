import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

/** The language of the messages in the source. */
const LANGUAGE = 'en-GB';

const i18n = setupI18n({ locale: LANGUAGE, messages: { [LANGUAGE]: {} } });

/**
 * A message in the player's language. The English is an ICU message, written out in the call:
 * `t('{count, plural, one {# mine} other {# mines}}', { count })`.
 * Call it when the message is shown, never as a module loads.
 */
export function t(english: string, values: Record<string, string | number> = {}): string {
  // In the built site, the build has compiled it already.
  i18n.load(LANGUAGE, { message: compileMessage(english) });
  // Lingui decodes escapes such as \x41 in its result, which would alter a file's name.
  const escaped = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? isolated(value).replaceAll('\\', '\\x5c') : value,
  ]);
  return i18n.t('message', Object.fromEntries(escaped));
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

/** In the player's locale. Formats are reused, because a board asks for hundreds in one frame. */
export function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(undefined, options);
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
  return new Intl.DateTimeFormat(undefined, options).format(time);
}

/** "a, b and c". The joining word belongs to a sentence, so it is in the language of the messages. */
export function formatList(items: Iterable<string>, word: 'and' | 'or' = 'and'): string {
  const type = word === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(i18n.locale, { type }).format([...items].map(isolated));
}
