// Safari copies and shares only during the gesture, so await nothing before calling these.

/** Says whether it worked. A class often plays on plain http, which has no `navigator.clipboard`. */
export { default as copyText } from 'copy-text-to-clipboard';

/** Whether the device has a share sheet that takes this. */
export function canSend(data: ShareData): boolean {
  // Chromium, which alone has `userAgentData`, says that it takes a zip and then refuses it.
  const hasZip = data.files?.some(({ type }) => type === 'application/zip');
  if (hasZip && 'userAgentData' in navigator) return false;
  return 'canShare' in navigator && navigator.canShare(data);
}

/** Opens the device's share sheet. */
export async function send(data: ShareData): Promise<'sent' | 'cancelled' | 'refused'> {
  try {
    await navigator.share(data);
    return 'sent';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'refused';
  }
}
