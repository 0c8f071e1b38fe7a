// Safari copies and shares only during the gesture, so await nothing before calling these.

/** Says whether it worked. There is no clipboard on plain http, and a browser may refuse. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Whether the device has a share sheet that takes this. */
export function canSend(data: ShareData): boolean {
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
