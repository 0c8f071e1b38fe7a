import { getContext, setContext } from 'svelte';

/** What a dialogue is shown in: a window, or a menu tree. */
export interface Host {
  close(): void;
}

const HOST = Symbol();

export function provideHost(host: Host): void {
  setContext(HOST, host);
}

export function useHost(): Host | undefined {
  return getContext(HOST);
}
