import { isInstalled } from '../installing';

let noticeRisk: (() => void) | undefined;
const postponements = new Set<Promise<unknown>>();

/** Calls the listener when the player has made something that the browser may erase. */
export function onRiskOfErasing(listener: () => unknown): void {
  noticeRisk = listener;
}

/** Keeps word of the risk out of the player's way until they have finished something. */
export function postponeRiskUntil(finished: Promise<unknown>): void {
  postponements.add(finished);
}

/** Call it when the player has made something that they would be sorry to lose. */
export async function askToKeepStorage(): Promise<void> {
  // Plain http has no `navigator.storage`, so nothing can be made persistent.
  const isPersistent = await navigator.storage?.persist?.().catch(() => false);
  // This loop also meets those that are added while it waits.
  for (const finished of postponements) await finished;
  if (!isPersistent && !isInstalled()) noticeRisk?.();
}
