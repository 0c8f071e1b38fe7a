import { isInstalled } from './installing';

let noticeRisk: (() => void) | undefined;

/** Calls the listener when the player has made something that the browser may erase. */
export function onRiskOfErasing(listener: () => unknown): void {
  noticeRisk = listener;
}

/** Call it when the player has made something that they would be sorry to lose. */
export async function askToKeepStorage(): Promise<void> {
  // Plain http has no `navigator.storage`, so nothing can be made persistent.
  const isPersistent = await navigator.storage?.persist?.().catch(() => false);
  if (!isPersistent && !isInstalled()) noticeRisk?.();
}
