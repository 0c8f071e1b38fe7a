import type { Tasks } from './tasks.svelte';

/** Hands an address that ends in `#application=...` to that application, once. */
export function followLinks(tasks: Tasks): void {
  function follow(): void {
    const { hash } = location;
    const [, id, link] = /^#(\w+)=?(.*)/.exec(hash) ?? [];
    const application = tasks.applications.find((known) => known.id === id);
    if (!application) return;
    void tasks.launch(application).use(async (program) => {
      // Until it has opened, a reload must try the link again. After that, it must not deal again.
      if ((await program.openLink?.(link)) !== 'unfetched' && location.hash === hash)
        history.replaceState(null, '', location.pathname + location.search);
    });
  }
  addEventListener('hashchange', follow);
  follow();
}
