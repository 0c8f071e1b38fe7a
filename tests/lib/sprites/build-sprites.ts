// Puts sprite files together word by word, sharing nothing with the reader.

export const modeWord = (type, { xdpi = 90, ydpi = 90, alphaMask = false } = {}) =>
  ((alphaMask << 31) | (type << 27) | (ydpi << 14) | (xdpi << 1) | 1) >>> 0;

export const riscOs5Word = (type, flags = 0x50) => (0x78000001 | (type << 20) | flags) >>> 0;

const wordBytes = (words) => new Uint8Array(Uint32Array.from(words).buffer);

/** A sprite's words. The image is a list of rows of words, and a palette colour is 0xRRGGBB. */
export function sprite({
  name = 'card',
  mode = 27,
  image = [[0]],
  mask = [],
  palette = [],
  firstBit = 0,
  lastBit = 31,
  header = {},
} = {}) {
  const entries = palette.flatMap((rgb) => [
    0x10 | ((rgb >> 16) << 8) | ((rgb & 0xff00) << 8) | (rgb << 24),
    0x12345610,
  ]);
  const [imageWords, maskWords] = [image.flat(), mask.flat()];
  const imageAt = 44 + entries.length * 4;
  const maskAt = imageAt + imageWords.length * 4;
  const nameBytes = Uint8Array.from(name.padEnd(12, '\0'), (letter) => letter.charCodeAt(0));
  const { next, ...fields } = {
    next: maskAt + maskWords.length * 4,
    lastWord: image[0].length - 1,
    lastRow: image.length - 1,
    firstBit,
    lastBit,
    image: imageAt,
    mask: maskWords.length ? maskAt : imageAt,
    mode,
    ...header,
  };
  const start = [next, ...new Uint32Array(nameBytes.buffer), ...Object.values(fields)];
  return start.concat(entries, imageWords, maskWords);
}

export function spriteFile(sprites, { extension = [], end } = {}) {
  const words = sprites.flat();
  const first = 16 + extension.length * 4;
  const header = [sprites.length, first, end ?? first + words.length * 4];
  return wordBytes(header.concat(extension, words));
}
