import { createSubscriber } from 'svelte/reactivity';

const lookEvery = 30_000;

const follow = createSubscriber((update) => {
  const timer = setInterval(update, lookEvery);
  document.addEventListener('visibilitychange', update);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', update);
  };
});

/** Milliseconds since 1970. A screen that reads it follows it, and so sees midnight pass. */
export function wallClock(): number {
  follow();
  return Date.now();
}
