/** `elsewhere` is set for a change that no running program of this tab knows of. */
export type Listener = (elsewhere: boolean) => void;

const listeners = new Set<{ kind: string; listener: Listener }>();
const otherTabs = new BroadcastChannel('diversions');
otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => tell(data, true);

function tell(kinds: string[], elsewhere: boolean): void {
  for (const { kind, listener } of [...listeners]) if (kinds.includes(kind)) listener(elsewhere);
}

/** Calls the listener after any tab has changed records of this kind. */
export function onChange(kind: string, listener: Listener, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  const entry = { kind, listener };
  listeners.add(entry);
  signal?.addEventListener('abort', () => listeners.delete(entry));
}

export function announceChange(changed: { kind: string }[], elsewhere = false): void {
  const kinds = [...new Set(changed.map(({ kind }) => kind))];
  tell(kinds, elsewhere);
  otherTabs.postMessage(kinds);
}

/** For a page that has come out of the back/forward cache, where it missed other tabs' changes. */
export function assumeAllChanged(): void {
  for (const { listener } of [...listeners]) listener(true);
}
