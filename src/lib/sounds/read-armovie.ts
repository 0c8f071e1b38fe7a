import { FileError } from '../file-error';
import { t } from '../words';
import { acornIma, decodeAdpcm } from './adpcm';
import { bytesAt, textAt } from './bytes';
import { decodeSamples, signed, unsigned, vidc, type Encoding } from './encodings';
import { cutShort, unplayable } from './faults';
import type { Pcm } from './pcm';

/** Counted from 0. */
const lineOf = { format: 9, rate: 10, channels: 11, bits: 12, lastChunk: 14, catalogue: 17 };
const longestLine = 1024;

/** The first sound track of an Acorn Replay film. */
export function readArMovie(bytes: Uint8Array): Pcm {
  const header = readLines(bytes, 0, lineOf.catalogue + 1).map((line) => line.split('|')[0]);
  const format = wholeNumber(header[lineOf.format]);
  if (format === 0) throw new FileError(t('It is an ARMovie film without any sound.'));
  if (format !== 1 && !/^\s*2\s+adpcm\b/.test(header[lineOf.format])) {
    throw unplayable(t('It is an ARMovie sound with unusual compression, which cannot be played.'));
  }
  const rateOrPeriod = parseFloat(header[lineOf.rate]);
  const rate = rateOrPeriod < 256 ? 1e6 / rateOrPeriod : rateOrPeriod;
  const channels = wholeNumber(header[lineOf.channels]);
  const count = wholeNumber(header[lineOf.lastChunk]) + 1;
  const catalogue = readLines(bytes, wholeNumber(header[lineOf.catalogue]), count);
  const chunks = catalogue.map((entry) => soundOfChunk(bytes, entry));

  const pcm =
    format === 2 || header[lineOf.bits].includes('adpcm')
      ? decodeAdpcmChunks(chunks, rate, channels)
      : decodeSamples(chunks, encodingOf(header[lineOf.bits]), rate, channels);
  if (header[lineOf.channels].includes('rever')) pcm.channels.reverse();
  return pcm;
}

/** In lower case, which the format ignores. */
function readLines(bytes: Uint8Array, start: number, count: number): string[] {
  const lines = [];
  for (let at = start; lines.length < count;) {
    const end = bytes.indexOf(10, at);
    if (end < 0) throw cutShort();
    lines.push(textAt(bytes, at, Math.min(end - at, longestLine)).toLowerCase());
    at = end + 1;
  }
  return lines;
}

function wholeNumber(line: string): number {
  const digits = /^\s*\d+/.exec(line);
  if (!digits) throw new FileError(t('The sound is damaged: a number is missing from its header.'));
  return Number(digits[0]);
}

function soundOfChunk(bytes: Uint8Array, entry: string): Uint8Array {
  const numbers = /^\s*(\d+)\s*,\s*(\d+)\s*;\s*(\d+)/.exec(entry);
  if (!numbers) throw new FileError(t('The sound is damaged: its catalogue cannot be read.'));
  const [offset, videoLength, soundLength] = numbers.slice(1).map(Number);
  return bytesAt(bytes, offset + videoLength, soundLength);
}

function decodeAdpcmChunks(chunks: Uint8Array[], rate: number, channels: number): Pcm {
  const adpcm = acornIma(channels);
  const blocks = chunks.filter((chunk) => adpcm.framesIn(chunk.length) > 0);
  const frames = blocks.reduce((sum, block) => sum + adpcm.framesIn(block.length), 0);
  return decodeAdpcm(blocks, adpcm, rate, frames);
}

function encodingOf(line: string): Encoding {
  const bits = wholeNumber(line);
  if (bits !== 8 && bits !== 16)
    throw unplayable(t('It is an ARMovie sound in an unknown encoding, which cannot be played.'));
  // VIDC has only 8 bits, so 16 are linear whatever the comment says.
  if (bits === 8 && !line.includes('lin')) return vidc;
  return (line.includes('unsign') ? unsigned : signed)(bits, 'little');
}
