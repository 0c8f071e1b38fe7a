import { cleanGif } from './clean-gif';
import { cleanJpeg } from './clean-jpeg';
import { cleanPng } from './clean-png';
import { cleanSvg } from './clean-svg';
import { cleanWebp } from './clean-webp';
import { recognisePicture } from './recognise-picture';

const cleaners: Partial<Record<string, (bytes: Uint8Array) => Uint8Array<ArrayBuffer>>> = {
  PNG: cleanPng,
  JPEG: cleanJpeg,
  GIF: cleanGif,
  WebP: cleanWebp,
  SVG: (bytes) => cleanSvg(bytes, cleanFile),
};

/**
 * The picture without its metadata: place, date, camera, author and comments. Only what is known
 * to affect its look is kept, and nothing is encoded afresh.
 */
export function cleanPicture<Picture extends { bytes: ArrayBuffer }>(picture: Picture): Picture {
  return { ...picture, bytes: cleanFile(new Uint8Array(picture.bytes)).buffer };
}

function cleanFile(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return cleaners[recognisePicture(bytes)?.format ?? '']?.(bytes) ?? bytes;
}
