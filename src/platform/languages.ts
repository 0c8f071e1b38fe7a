import addresses from 'virtual:catalogs';
import type { Catalog } from '../lib/words';
import { keepLanguageOffline } from './offline';

/** English is in the source. Each of the others is a file in `locales/`. */
export const offeredLanguages = ['en', ...Object.keys(addresses)];

const fetched = new Map<string, Catalog>();

/** English has no catalog. Rejects if one cannot be fetched, and tries afresh the next time. */
export async function fetchCatalog(tag: string): Promise<Catalog | undefined> {
  if (tag in addresses && !fetched.has(tag)) {
    const response = await fetch(addresses[tag]);
    if (!response.ok) throw new RangeError(`${response.url}: ${response.status}`);
    fetched.set(tag, (await response.json()) as Catalog);
    keepLanguageOffline(tag);
  }
  return fetched.get(tag);
}
