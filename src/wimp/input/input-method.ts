import { screen } from '../screen.svelte';

/** The `keyCode` of a key that an input method has taken. */
const TAKEN = 229;

/** Hides an input method's keys from every later listener, so that none is ever a command. */
export function guardInputMethod(): void {
  addEventListener(
    'keydown',
    (event) => belongsToInputMethod(event) && event.stopImmediatePropagation(),
    true,
  );
}

function belongsToInputMethod({ key, keyCode, isComposing, target }: KeyboardEvent): boolean {
  // Android composes every word, even in English, and names Return only when it is meant for the
  // page. A tablet that asks for desktop sites does not say that it is Android.
  const isAndroid = /Android/.test(navigator.userAgent) || (screen.coarse && keyCode !== TAKEN);
  if (key === 'Enter' && isAndroid) return false;
  // Safari ends the composition before it sends the key that ended it.
  return isComposing || (keyCode === TAKEN && (target as Element).matches('input, textarea'));
}
