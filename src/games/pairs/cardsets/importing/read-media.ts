import type { SourceFile } from '../archives/source-file';
import type { CardSize, CardSound, Picture } from '../card-set';
import { CardSetError } from '../errors';
import type { Bitmap } from '../from-sprites';
import { pictureSize } from '../pictures/picture-size';
import { recognisePicture } from '../pictures/recognise-picture';
import { longestSoundSeconds, type Pcm } from '../sounds/pcm';
import { prepareSound } from '../sounds/prepare-sound';
import { writeWav } from '../sounds/write-wav';

/** What only a browser can do. Each gives nothing for a file that it cannot decode. */
export interface Decoders {
  encodePng(bitmap: Bitmap): Promise<ArrayBuffer>;
  shrinkPicture(
    picture: Blob,
    type: string,
    longestSide: number,
  ): Promise<(CardSize & { type: string; bytes: ArrayBuffer }) | undefined>;
  measureSvg(bytes: ArrayBuffer): Promise<CardSize | undefined>;
  /** It may leave off all but the first second past the longest that a card plays. */
  decodeSound(bytes: ArrayBuffer): Promise<Pcm | undefined>;
  decodeText(bytes: Uint8Array): string | undefined;
}

export interface MeasuredPicture {
  picture: Picture;
  size: CardSize;
}

/** Sharp on the biggest card that a tablet shows. */
export const longestStoredSide = 640;
const largestPixelArt = 64;
const mostMegabytes = { sprites: 256, picture: 256, SVG: 8, sound: 64, manifest: 1 };

export async function openWithin(
  file: SourceFile,
  kind: keyof typeof mostMegabytes,
): Promise<Blob> {
  if (file.size > mostMegabytes[kind] * 2 ** 20) {
    throw new CardSetError(`The file is larger than the limit of ${mostMegabytes[kind]} MB.`);
  }
  return file.open();
}

/** A picture from an exported set stays `unchanged` if it is small enough, so swapping loses nothing. */
export async function readPicture(
  file: SourceFile,
  decoders: Decoders,
  wish?: 'unchanged',
): Promise<MeasuredPicture> {
  const recognised = recognisePicture(await file.head());
  const damaged = new CardSetError('The picture is damaged or cut short.');
  if (!recognised || !('type' in recognised)) throw damaged;
  if (recognised.type === 'image/svg+xml') {
    const bytes = await (await openWithin(file, 'SVG')).arrayBuffer();
    const size = await decoders.measureSvg(bytes);
    if (!size) throw damaged;
    return { picture: { type: recognised.type, bytes, pixelArt: false }, size };
  }
  const content = await openWithin(file, 'picture');
  // This refuses a picture that is too big before the browser makes room for it.
  const given = await pictureSize(content, recognised.type);
  const shrunk = await decoders.shrinkPicture(content, recognised.type, longestStoredSide);
  if (!shrunk) throw damaged;
  const stays = wish && Math.max(given.width, given.height) <= longestStoredSide;
  const { type, width, height } = shrunk;
  const bytes = stays ? await content.arrayBuffer() : shrunk.bytes;
  const pixelArt = type !== 'image/jpeg' && Math.max(width, height) <= largestPixelArt;
  return { picture: { type, bytes, pixelArt }, size: { width, height } };
}

export async function readSound(file: SourceFile, decoders: Decoders): Promise<CardSound> {
  const content = new Uint8Array(await (await openWithin(file, 'sound')).arrayBuffer());
  const prepared = prepareSound(content, file.fileType);
  const { buffer: bytes } = prepared.bytes.slice();
  const heard = await decoders.decodeSound(bytes);
  if (!heard) {
    throw new CardSetError(
      'The sound is damaged, or this browser cannot play it. Save it as WAV or MP3.',
    );
  }
  const { rate, channels } = heard;
  if (channels[0].length < (longestSoundSeconds + 0.5) * rate)
    return { type: prepared.type, bytes };
  const start = channels.map((samples) => samples.subarray(0, longestSoundSeconds * rate));
  return { type: 'audio/wav', bytes: writeWav({ rate, channels: start }).buffer };
}
