import { fnv1a } from '../../../lib/checksums';
import type { CardFace, Cards } from './card-set';

/** The same for any two sets that show the same pairs, whatever they are called and however they came. */
export function fingerprintOf({ pairs }: Pick<Cards, 'pairs'>): string {
  const looks = pairs.map(({ first, second }) => [lookOf(first), second && lookOf(second)]);
  return `${pairs.length}-${fnv1a(new TextEncoder().encode(JSON.stringify(looks))).toString(16)}`;
}

function lookOf(face: CardFace): string | number {
  return 'picture' in face ? fnv1a(new Uint8Array(face.picture.bytes)) : face.text;
}
