import { createSubscriber } from 'svelte/reactivity';

/** The attributes of the page's root by which a stylesheet picks its colours. */
const LOOK_ATTRIBUTES = ['data-look', 'data-high-contrast'];

const followLook = createSubscriber((update) => {
  const observer = new MutationObserver(update);
  observer.observe(document.documentElement, { attributeFilter: LOOK_ATTRIBUTES });
  return () => observer.disconnect();
});

/**
 * The colour of a role in the theme or a game's stylesheet, such as `--text`, for a canvas.
 * An effect or derived value that calls this runs again when the look changes.
 */
export function colourOf(role: `--${string}`): string {
  followLook();
  return getComputedStyle(document.documentElement).getPropertyValue(role).trim();
}
