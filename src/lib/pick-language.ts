import { ENGLISH } from './words';

const withoutRegion = (tag: string): string => tag.split('-')[0].toLowerCase();

/**
 * The offered language that was chosen, or else the first that the browser asks for, or else
 * English. Its `formats` keep the browser's region, so that Swiss German has Swiss numbers.
 */
export function pickLanguage(
  chosen: string,
  asked: readonly string[],
  offered: string[],
): { tag: string; formats?: string } {
  const nearest = (wanted: string): string | undefined =>
    offered.find((tag) => tag === wanted) ??
    offered.find((tag) => withoutRegion(tag) === withoutRegion(wanted));
  const tag = [chosen, ...asked].map(nearest).find(Boolean) ?? 'en';
  // Someone whose language is missing still gets their own numbers and dates.
  if (tag === 'en' && chosen !== 'en') return { tag };
  const local = asked.find((wanted) => nearest(wanted) === tag);
  return { tag, formats: local ?? (tag === 'en' ? ENGLISH.tag : tag) };
}
