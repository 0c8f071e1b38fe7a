import { looseFile } from '../../../../../src/lib/zip/source-file';
import { readSets } from '../../../../../src/games/pairs/cardsets/importing/read-sets';
import { writeWav } from '../../../../../src/lib/sounds/write-wav';
import { sprite, spriteFile } from '../../../../lib/sprites/build-sprites';

export const text = (words) => new TextEncoder().encode(words);

/** Only the header of a GIF, which is all that the stand-in decoders look at. */
export const gif = (width, height = width) =>
  Uint8Array.from([...text('GIF89a'), width & 255, width >> 8, height & 255, height >> 8, 0, 0, 0]);

export const wav = (samples) => writeWav({ rate: 8000, channels: [new Float32Array(samples)] });
export const sprites = (...names) => spriteFile(names.map((name) => sprite({ name })));

export const decoders = {
  encodePng: async ({ width }) => gif(width).buffer,
  async shrinkPicture(picture, type) {
    const bytes = await picture.arrayBuffer();
    const [width, height] = new Uint16Array(bytes.slice(6, 10));
    return width === 13 ? undefined : { type, bytes, width, height };
  },
  measureSvg: async () => ({ width: 48, height: 48 }),
  decodeSound: async ({ byteLength }) => ({
    rate: 8000,
    channels: [new Float32Array((byteLength - 44) / 2)],
  }),
};

export const sourcesOf = (files) =>
  Object.entries(files).map(([path, bytes]) => looseFile(path, new Blob([bytes])));

export const read = (files, given = decoders) => readSets(sourcesOf(files), given, () => {});
