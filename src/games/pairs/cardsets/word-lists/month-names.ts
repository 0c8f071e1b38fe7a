import { languageTags, plainWords } from './languages';

let monthNames: Set<string> | undefined;

/** In any offered language, in full or shortened with a stop: "Mai", "maja" or "Okt. 1990". */
export function startsWithMonth(text: string): boolean {
  const names = (monthNames ??= new Set(languageTags.flatMap(monthsIn)));
  const [, word = '', stop] = /^(?:de |of )?([\p{L}\p{M}]+)(\.)?/u.exec(text) ?? [];
  const plain = plainWords(word);
  const isShortened = stop !== undefined && plain.length > 2;
  return names.has(plain) || (isShortened && [...names].some((name) => name.startsWith(plain)));
}

/** Alone and after a day, since many languages decline them. */
function monthsIn(tag: string): string[] {
  return ([undefined, 'numeric'] as const)
    .map((day) => new Intl.DateTimeFormat(tag, { day, month: 'long', calendar: 'gregory' }))
    .flatMap((format) =>
      Array.from({ length: 12 }, (_, month) => format.formatToParts(new Date(2000, month, 15))),
    )
    .map((parts) => plainWords(parts.find(({ type }) => type === 'month')?.value ?? ''))
    .filter((name) => name !== '');
}
