import { FileError } from '../../../lib/file-error';
import { ownNameOf } from '../../../lib/language-names';
import { pickLanguage } from '../../../lib/pick-language';
import { ENGLISH, languageInUse, t, translate } from '../../../lib/words';
import { fetchCatalog, offeredLanguages } from '../../../platform/languages';
import type { CardFace } from '../cardsets/card-set';
import { contexts } from '../cardsets/names-file';
import { namesIn } from './built-in-files';

/** The offered language that was picked, or else the desktop's. */
export function wordLanguageFor(picked = ''): string {
  return pickLanguage(picked, [languageInUse().tag], offeredLanguages).tag;
}

/** What is stored for a pick. Picking the desktop's own language goes back to following it. */
export function wordLanguageChoice(tag: string): string {
  return tag === wordLanguageFor() ? '' : tag;
}

/** A text card for each line of the folder's `words.txt`, and the language in which to say them. */
export async function fetchWordCards(
  folder: string,
  tag: string,
): Promise<{ faces: CardFace[]; language: string }> {
  const catalog = await fetchCatalog(tag).catch(() => {
    throw new FileError(
      t(
        'The words of the language "{name}" could not be fetched. Check your connection, or pick another language.',
        { name: ownNameOf(tag) },
      ),
    );
  });
  const language = catalog ? { tag, catalog } : ENGLISH;
  const faces = namesIn(folder, 'words').map(([{ message, values }]) => {
    const text = translate(message, values, contexts.word, language);
    return { name: text, text };
  });
  return { faces, language: language.tag };
}
