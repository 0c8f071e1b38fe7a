import { writeZip } from '../../../../lib/zip/write-zip';
import {
  roomyCardSide,
  type CardFace,
  type CardPair,
  type Cards,
  type CardSize,
} from '../card-set';
import type { Picture } from '../card-set';
import type { Bitmap } from '../from-sprites';
import type { Pcm } from '../../../../lib/sounds/pcm';
import { writeWav } from '../../../../lib/sounds/write-wav';
import { writeSprites } from '../../../../lib/sprites/write-sprites';

/** The original looks for sprites "0" to "31". */
export const mostOriginalCards = 32;
const spriteType = 0xff9;
const wavType = 0xfb1;
const shortSilence: Pcm = { rate: 22_050, channels: [new Float32Array(2205)] };

/** What only a browser can do. */
export interface Renderers {
  /** With nothing to show, it draws the plain back. */
  drawCard(shown: CardFace | { picture: Picture } | undefined, size: CardSize): Promise<Bitmap>;
  decodeSound(bytes: ArrayBuffer): Promise<Pcm | undefined>;
}

/** Sorts the pairs into those that Pairs for RISC OS can play with, and those that it cannot. */
export function forOriginal({ pairs }: Cards): Record<'kept' | 'twoFaced' | 'tooMany', CardPair[]> {
  const plain = pairs.filter(({ second }) => !second);
  return {
    kept: plain.slice(0, mostOriginalCards),
    twoFaced: pairs.filter(({ second }) => second),
    tooMany: plain.slice(mostOriginalCards),
  };
}

/** A zip of one directory, ready to go in `!Pairs.Cards`. */
export async function riscOsZip(
  name: string,
  cards: Cards,
  { drawCard, decodeSound }: Renderers,
  date: Date,
): Promise<Uint8Array<ArrayBuffer>> {
  const folder = riscOsName(name);
  const size = spriteSize(cards.cardSize);
  const sprites = [
    { name: 'null', ...(await drawCard(cards.back && { picture: cards.back }, size)) },
  ];
  const heard: (Pcm | undefined)[] = [];
  for (const [number, { first }] of forOriginal(cards).kept.entries()) {
    sprites.push({ name: String(number), ...(await drawCard(first, size)) });
    heard.push(first.sound && (await decodeSound(first.sound.bytes)));
  }
  // In a set with sounds, the original waits for each card's to end, so every card needs one.
  const sounds = (heard.some(Boolean) ? heard : []).map((pcm, number) => ({
    path: `${folder}/Sounds/${number}`,
    bytes: writeWav(pcm ?? shortSilence),
    fileType: wavType,
  }));
  const spriteFile = {
    path: `${folder}/Sprites`,
    bytes: writeSprites(sprites),
    fileType: spriteType,
  };
  return writeZip([spriteFile, ...sounds], date);
}

/** RISC OS gives a meaning to spaces and to most punctuation in a name. */
function riscOsName(name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
  return plain.replace(/[^\w-]+/g, '_').replace(/^_|_$/g, '') || 'Cards';
}

/** The original never scales a card, so a big one would fill the screen. */
function spriteSize({ width, height }: CardSize): CardSize {
  const scale = Math.min(1, roomyCardSide / Math.max(width, height));
  const whole = (length: number): number => Math.max(1, Math.round(length * scale));
  return { width: whole(width), height: whole(height) };
}
