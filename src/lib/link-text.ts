/** Bytes as the text of a link: base64url, ending in their checksum. */
import { bytesOf, byteString, joinBytes, viewOf } from './bytes';
import { fnv1a } from './checksums';

const sumLength = 4;

export function linkText(bytes: ArrayLike<number>): string {
  const sum = new Uint8Array(sumLength);
  viewOf(sum).setUint32(0, fnv1a(bytes));
  const text = btoa(byteString(joinBytes([bytes, sum])));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Gives nothing if the text has been cut or altered. */
export function linkBytes(text: string): Uint8Array | undefined {
  if (/[^\w-]/.test(text) || text.length < 8 || text.length % 4 === 1) return undefined;
  const bytes = bytesOf(atob(text.replaceAll('-', '+').replaceAll('_', '/')));
  const body = bytes.subarray(0, -sumLength);
  return viewOf(bytes).getUint32(body.length) === fnv1a(body) ? body : undefined;
}
