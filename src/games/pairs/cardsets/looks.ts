import { packFromLooks, type Pack } from '../rules/pack';
import type { CardFace, Cards } from './card-set';

/** A set's cards as the rules see them. Names and sounds do not tell two cards apart. */
export function packOf({ pairs }: Pick<Cards, 'pairs'>): Pack {
  const pictures: Uint8Array[] = [];

  /** The text as it is drawn, or the place of the first picture with the same bytes. */
  function lookOf(face: CardFace): string | number {
    if (!('picture' in face)) return face.text.normalize().trim().replace(/\s+/g, ' ');
    const bytes = new Uint8Array(face.picture.bytes);
    const place = pictures.findIndex((other) => areEqual(other, bytes));
    return place >= 0 ? place : pictures.push(bytes) - 1;
  }

  return packFromLooks(pairs.map(({ first, second }) => [lookOf(first), second && lookOf(second)]));
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, place) => byte === b[place]);
}
