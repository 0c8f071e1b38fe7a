import type { Tasks } from './tasks.svelte';

/** Hands an address that ends in `#application=...` to that application, once. */
export function followLinks(tasks: Tasks): void {
  function follow(): void {
    const [, id, link] = /^#(\w+)=?(.*)/.exec(location.hash) ?? [];
    const application = tasks.applications.find((known) => known.id === id);
    if (!application) return;
    // A reload must bring back the game, not deal the link again.
    history.replaceState(null, '', location.pathname + location.search);
    void tasks.launch(application).use((program) => program.openLink?.(link));
  }
  addEventListener('hashchange', follow);
  follow();
}
