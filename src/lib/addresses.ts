import { plainDigits } from './digits';

/** Who can open an address. */
export type Reach = 'thisComputer' | 'thisNetwork' | 'anyone';

const thisComputer = /^$|(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;
const privateNumber = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[f[cde]/;
const privateName = /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/;
const numberOrPort = /(?:^|:\/\/)[\p{Nd}.]+(?=[:/]|$)|:\p{Nd}+(?=\/|$)/gu;

export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (thisComputer.test(hostname)) return 'thisComputer';
  return privateNumber.test(hostname) || privateName.test(hostname) ? 'thisNetwork' : 'anyone';
}

function isAddress(text: string): boolean {
  try {
    return Boolean(new URL(text));
  } catch {
    return false;
  }
}

/** A site's address, from what someone typed or pasted. Gives nothing if it is no web address. */
export function siteAddress(typed: string): string | undefined {
  const text = typed.trim().replace(numberOrPort, plainDigits);
  const whole = text.includes('://') ? text : `http://${text}`;
  if (/\s/.test(text) || !isAddress(whole)) return undefined;
  const { protocol, host, pathname } = new URL(whole);
  if (protocol !== 'http:' && protocol !== 'https:') return undefined;
  const isPublic = whole !== text && reachOf(whole) === 'anyone' && !/:\d+$|^[\d.]+$/.test(host);
  return `${isPublic ? 'https:' : protocol}//${host}${pathname}`;
}
