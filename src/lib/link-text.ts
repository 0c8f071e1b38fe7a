/** Bytes as the text of a link: base64url, ending in their checksum. */
import { bytesOf, byteString, joinBytes, viewOf } from './bytes';
import { fnv1a } from './checksums';

const sumLength = 4;
const trailingPunctuation = /^(%[\da-f]{2}|[.,;:!?)\]>'"=\s])+/i;

export function linkText(bytes: ArrayLike<number>): string {
  const sum = new Uint8Array(sumLength);
  viewOf(sum).setUint32(0, fnv1a(bytes));
  const text = btoa(byteString(joinBytes([bytes, sum])));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Gives nothing if the text has been cut or altered. */
export function linkBytes(link: string): Uint8Array | undefined {
  const [text] = /^[\w-]*/.exec(link) ?? [''];
  // A chat program may take the punctuation after a link for part of it.
  const rest = link.slice(text.length).replace(trailingPunctuation, '');
  if (rest || text.length < 8 || text.length % 4 === 1) return undefined;
  const bytes = bytesOf(atob(text.replaceAll('-', '+').replaceAll('_', '/')));
  const body = bytes.subarray(0, -sumLength);
  return viewOf(bytes).getUint32(body.length) === fnv1a(body) ? body : undefined;
}
