/* eslint-disable player/no-bare-words -- language tags */
/** The languages that the editor offers, and that a header can name. */
export const languageTags = (
  'ar bg bn ca cs cy da de el en es et fa fi fr ga gd he hi hr hu id it ja ko la lt lv nb nl pa ' +
  'pl pt ro ru sk sl sr sv sw ta th tr uk ur vi zh zh-Hant'
).split(' ');
/** Those whose voices differ by country. */
export const countryTags =
  'de-AT de-CH en-AU en-GB en-IE en-IN en-US es-ES es-MX fr-CA fr-FR nl-BE pt-BR pt-PT zh-HK'.split(
    ' ',
  );
/* eslint-enable player/no-bare-words */

const namesIn = new Map<string, Intl.DisplayNames>();

export function languageName(tag: string, inLanguage = 'en'): string {
  const names = namesIn.get(inLanguage) ?? new Intl.DisplayNames(inLanguage, { type: 'language' });
  namesIn.set(inLanguage, names);
  try {
    // "English (Ireland)" is listed beside "English", as "Irish English" would not be.
    if (countryTags.includes(tag))
      return `${names.of(tag.slice(0, 2))} (${new Intl.DisplayNames(inLanguage, { type: 'region' }).of(tag.slice(3))})`;
    return names.of(tag) ?? tag;
  } catch {
    // A tag can have the right shape and still be refused.
    return tag;
  }
}

/** Without case or accents, which people leave out. */
export function plainWords(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}#]+/gu, ' ')
    .trim();
}

const otherNames = { mandarin: 'zh', norwegian: 'nb', norsk: 'nb', farsi: 'fa', castellano: 'es' };
let tagsByName: Map<string, string> | undefined;

/** The language with this name in any of the languages: `de` for "German", "Deutsch" or "allemand". */
export function languageCalled(name: string): string | undefined {
  tagsByName ??= new Map([
    ...Object.entries(otherNames),
    ...countryTags.map((tag) => [plainWords(languageName(tag)), tag] as const),
    ...languageTags.flatMap((inLanguage) =>
      languageTags.map((tag) => [plainWords(languageName(tag, inLanguage)), tag] as const),
    ),
  ]);
  return tagsByName.get(plainWords(name));
}
