/** Commits that a page leaves in `localStorage`, which alone can be written as the page goes. */
import { bytesOf, byteString } from '../../lib/bytes';
import type { Commit } from './commits';

const prefix = 'diversions-commit/';
/** Browsers allow about five million characters, and base 64 adds a third. */
const mostBytes = 3_000_000;

export const nameOf = ({ tab, number }: Commit): string => `${prefix}${tab}/${number}`;

/** Says whether there was room. */
export function leave(commit: Commit): boolean {
  let bytes = 0;
  const replacer = (_: string, value: unknown): unknown => {
    if (!(value instanceof ArrayBuffer)) return value;
    if ((bytes += value.byteLength) > mostBytes) throw new RangeError();
    return { $base64: btoa(byteString(new Uint8Array(value))) };
  };
  try {
    localStorage.setItem(nameOf(commit), JSON.stringify(commit, replacer));
    return true;
  } catch {
    return false;
  }
}

export function forget(commit: Commit): void {
  localStorage.removeItem(nameOf(commit));
}

/** Those that any tab has left, but for the ones named. */
export function leftCommits(known: Set<string>): Commit[] {
  const reviver = (_: string, value: { $base64?: string } | null): unknown =>
    value?.$base64 === undefined ? value : bytesOf(atob(value.$base64)).buffer;
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(prefix) && !known.has(name))
      .flatMap((name) => JSON.parse(localStorage.getItem(name) ?? '[]', reviver) as Commit[]);
  } catch {
    // A browser that allows no storage has let nothing be left.
    return [];
  }
}
