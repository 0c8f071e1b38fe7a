/** Latin-1 text and lists of bytes, end to end. */
export const join = (...parts) =>
  Uint8Array.from(
    parts.flatMap((p) => [...(typeof p === 'string' ? Buffer.from(p, 'latin1') : p)]),
  );
export const little = (size, ...values) =>
  values.flatMap((value) => Array.from({ length: size }, (_, n) => (value >> (8 * n)) & 255));
export const big = (size, ...values) => values.flatMap((value) => little(size, value).reverse());

export function wav(data, options = {}) {
  const { tag = 1, rate = 8000, bits = 16, block = bits / 8, extra = [] } = options;
  const format = join(little(2, tag, 1), little(4, rate, 0), little(2, block, bits), extra);
  const length = little(4, options.length ?? data.length);
  const body = join('WAVEfmt ', little(4, format.length), format, 'data', length, data);
  return join('RIFF', little(4, body.length), body);
}

export const au = (data, { rate = 8000, length = data.length } = {}) =>
  join('.snd', big(4, 24, length, 2, rate, 1), data);

export function aifc(compression, frames, data) {
  const rate8000 = big(2, 0x400b, 0xfa00, 0, 0, 0);
  const common = join(big(2, 1), big(4, frames), big(2, 16), rate8000, compression, [0, 0]);
  const sound = join('SSND', big(4, data.length + 10, 2, 0), [9, 9], data);
  const body = join('AIFCNAME', big(4, 1), 'x\0COMM', big(4, common.length), common, sound);
  return join('FORM', big(4, body.length), body);
}

export function arMovie(chunks, { format = '1', rate = '8000', channels = '1', bits = '8' } = {}) {
  const lines = ['ARMovie', 'Name', 'Date', 'Author', 0, 0, 0, 0, 25, format, rate, channels, bits];
  const header = [...lines, 25, chunks.length - 1, 0, 0, 150, ''].join('\n').padEnd(150);
  const catalogue = chunks.map((chunk, n) => {
    const offset = chunks.slice(0, n).reduce((sum, { length }) => sum + 3 + length, 200);
    return `${offset},3;${chunk.length}\n`;
  });
  return join(header, catalogue.join('').padEnd(50), ...chunks.flatMap((chunk) => ['vid', chunk]));
}

export function audioWorks(runs, { encoding = 2, bits = 8, channels = 1 } = {}) {
  const parts = [join(little(4, 8000), [encoding, bits, channels, 0]), ...runs];
  const entries = parts.map((part, n) => {
    const offset = 12 + 16 * parts.length + join(...parts.slice(0, n)).length;
    return join(n ? 'SND_CHAN' : 'SND_HEAD', little(4, offset, part.length));
  });
  return join(little(4, 0xc3cbc6c5, 0, parts.length), ...entries, ...parts);
}

const box = (name, ...parts) => join(big(4, join(...parts).length + 8), name, ...parts);

export const mp4 = (brand, handler = 'soun', length = 4) =>
  join(
    box('ftyp', brand, big(4, 0)),
    box('mdat', new Uint8Array(length)),
    box('moov', box('trak', box('mdia', box('hdlr', big(4, 0, 0), handler)))),
  );

export const ogg = (packet) => join('OggS', new Uint8Array(22), [1, packet.length], packet);

/** The rate and the interleaved samples of a 16-bit WAV with the plainest header. */
export function heard(bytes) {
  const file = Buffer.from(bytes);
  const length = (file.length - 44) / 2;
  const samples = Array.from({ length }, (_, n) => file.readInt16LE(44 + 2 * n));
  return { rate: file.readUInt32LE(24), channels: file.readUInt16LE(22), samples };
}
