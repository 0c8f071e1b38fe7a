import { ownNameOf } from '../../lib/language-names';
import { pickLanguage } from '../../lib/pick-language';
import { ENGLISH, keepLanguageIn, t, type Language } from '../../lib/words';
import { fetchCatalog, offeredLanguages } from '../../platform/languages';
import { announcement } from '../announcer.svelte';
import type { Task } from '../task';
import { desktopChoices } from './choices';

class Shown {
  language: Language = $state.raw(ENGLISH);
}

/** Resolves once the first language is ready, so that no English is shown before it. */
export function followLanguageChoice(desktop: Task): Promise<void> {
  const shown = new Shown();
  keepLanguageIn(shown);
  let asked = $state.raw(navigator.languages);
  const chosen = $derived(desktopChoices.current.language);
  const wanted = $derived(pickLanguage(chosen, asked, offeredLanguages));
  let isMissing = false;

  async function show(picked: typeof wanted): Promise<void> {
    const { tag, formats } = picked;
    try {
      const catalog = await fetchCatalog(tag);
      if (picked !== wanted) return;
      isMissing = false;
      // What was last spoken would stay in the page, in the old language.
      announcement.latest = [];
      shown.language = catalog ? { tag, formats, catalog } : { ...ENGLISH, formats };
      document.documentElement.lang = shown.language.tag;
    } catch {
      if (picked !== wanted) return;
      isMissing = true;
      void desktop.report(
        t(
          'The language "{name}" could not be fetched. Check your connection, then reload the page.',
          {
            name: ownNameOf(tag),
          },
        ),
      );
    }
  }

  addEventListener('languagechange', () => (asked = navigator.languages));
  addEventListener('online', () => isMissing && void show(wanted));
  return new Promise((ready) => {
    $effect.root(() => {
      $effect(() => void show(wanted).then(ready));
    });
  });
}
