import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/**
 * Gives an element the attributes, handlers and attachments that its component was given. Spreading
 * them on to it would bring 3 KB of Svelte into the first download. Styles see them by `:global`.
 */
export function passOn(given: object): Attachment {
  return (element) => {
    for (const key of Reflect.ownKeys(given)) {
      $effect.pre(() => {
        const value = Reflect.get(given, key);
        if (value === undefined || value === null) return;
        if (typeof key === 'symbol') return value(element);
        if (key.startsWith('on')) return on(element, key.slice(2), value);
        element.setAttribute(key, value);
        return () => element.removeAttribute(key);
      });
    }
  };
}
