import { addressOf, firstPart, translated } from 'virtual:catalogs';
import { languageInUse, type Catalog } from '../lib/words';
import { keepLanguageOffline } from './offline';

/** English is in the source. Each of the others is a file in `locales/`. */
export const offeredLanguages = ['en', ...translated];

/** The parts of the code that have been asked for. Each has a file of words in every language. */
const parts = new Set([firstPart]);
/** A language has one catalog, which grows as its parts arrive. */
const catalogs = new Map<string, Catalog>(translated.map((tag) => [tag, {}]));
const fetches = new Map<string, Promise<void>>();

async function fetchInto(catalog: Catalog, address: string): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new RangeError(`${response.url}: ${response.status}`);
  Object.assign(catalog, await response.json());
}

async function fetchPart(tag: string, part: string): Promise<void> {
  const catalog = catalogs.get(tag);
  if (!catalog) return;
  const address = addressOf(tag, part);
  if (!fetches.has(address)) fetches.set(address, fetchInto(catalog, address));
  try {
    await fetches.get(address);
  } catch (error) {
    fetches.delete(address);
    throw error;
  }
}

/**
 * The words of all the code that has been loaded. English has no catalog.
 * Rejects if any cannot be fetched, and tries those afresh the next time.
 */
export async function fetchCatalog(tag: string): Promise<Catalog | undefined> {
  if (!catalogs.has(tag)) return undefined;
  // More code may be asked for in the meantime.
  for (let count = 0; count < parts.size;) {
    count = parts.size;
    await Promise.all([...parts].map((part) => fetchPart(tag, part)));
  }
  keepLanguageOffline(tag);
  return catalogs.get(tag);
}

/** The build has every `import()` wait for this, before its code runs. */
export async function fetchWordsOfParts(wanted: string[]): Promise<void> {
  for (const part of wanted) parts.add(part);
  // So that an effect which imports something does not come to depend on the language.
  await Promise.resolve();
  // The language may change in the meantime.
  for (let tag = ''; tag !== languageInUse().tag;) {
    tag = languageInUse().tag;
    await Promise.all(wanted.map((part) => fetchPart(tag, part)));
  }
}
