import { packFromLooks, type Look, type Pack } from '../rules/pack';
import type { CardFace, Cards } from './card-set';

/** A set's cards as the rules see them. Names and sounds do not tell two cards apart. */
export function packOf({ pairs }: Pick<Cards, 'pairs'>): Pack {
  const pictures: Uint8Array[] = [];
  const keepsCase = teachesCase(pairs);

  /** The text as it is drawn, or the place of the first picture with the same bytes. */
  function lookOf(face: CardFace): Look {
    if (!('picture' in face)) return keepsCase ? asDrawn(face.text) : withoutCase(face.text);
    const bytes = new Uint8Array(face.picture.bytes);
    const place = pictures.findIndex((other) => areEqual(other, bytes));
    return place >= 0 ? place : pictures.push(bytes) - 1;
  }

  return packFromLooks(
    pairs.map(({ first, second }) => [lookOf(first), second && lookOf(second)]),
    hasTwoSides({ pairs }),
  );
}

/** A word that is the same in both languages is kept as one face, but its list still has two sides. */
export function hasTwoSides({ pairs }: Pick<Cards, 'pairs'>): boolean {
  return (
    pairs.some(({ second }) => second) &&
    pairs.every(({ first, second }) => second || 'text' in first)
  );
}

/** Most pairs are like "CAT" / "cat". A "Taxi" / "taxi" in a German list is not enough. */
function teachesCase(pairs: Cards['pairs']): boolean {
  const byCase = pairs.filter(({ first, second }) => {
    if (!second || !('text' in first && 'text' in second)) return false;
    const [a, b] = [asDrawn(first.text), asDrawn(second.text)];
    return a !== b && a.toLowerCase() === b.toLowerCase();
  });
  return byCase.length > pairs.length / 2;
}

function asDrawn(text: string): string {
  return text.normalize().trim().replace(/\s+/g, ' ');
}

/** A letter on its own keeps its case, as in an alphabet or a list of symbols. */
function withoutCase(text: string): string {
  const drawn = asDrawn(text);
  return /^\p{L}\p{M}*$/u.test(drawn) ? drawn : drawn.toLowerCase();
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, place) => byte === b[place]);
}
