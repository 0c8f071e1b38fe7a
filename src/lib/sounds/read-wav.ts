import { bytesOf, joinBytes, viewOf } from '../bytes';
import { FileError } from '../file-error';
import { t } from '../words';
import { decodeAdpcm, microsoft, wavIma, type Adpcm } from './adpcm';
import { bytesAt, viewAt } from './bytes';
import { findChunk, requireChunk } from './chunks';
import { aLaw, decodeSamples, float32, muLaw, signed, unsigned, type Encoding } from './encodings';
import { empty, unplayableWav } from './faults';
import { checkRateAndChannels, slowestRate, type Pcm } from './pcm';

const tags = { pcm: 1, microsoft: 2, float: 3, aLaw: 6, muLaw: 7, ima: 0x11, mp3: 0x55 };
const extensibleTag = 0xfffe;
/** Of an extensible file that is not compressed. */
const longestFormat = 40;
const mostMp3BytesASecond = 40_000;
const usualHeaderRoom = 2 ** 16;

interface Format {
  tag: number;
  channels: number;
  rate: number;
  blockLength: number;
  bits: number;
  extension: Uint8Array;
}

/** Checks any WAV file, and decodes it only if browsers cannot play it as it is. */
export function readWav(bytes: Uint8Array): Pcm | undefined {
  const format = readFormat(bytes);
  const { tag, rate, channels, blockLength } = format;
  const data = readData(bytes);
  if (tag === tags.mp3) return undefined;
  if (tag === tags.ima) return readBlocks(bytes, data, format, wavIma(channels));
  if (tag === tags.microsoft) {
    return readBlocks(bytes, data, format, microsoft(channels, readWeights(format)));
  }
  const encoding = encodingOf(format);
  if (blockLength !== encoding.size * channels)
    throw new FileError(t('The sound is damaged: its sample sizes disagree.'));
  if (data.length < blockLength) throw empty();
  return rate < slowestRate ? decodeSamples([data], encoding, rate, channels) : undefined;
}

/** The first `seconds` or more of a WAV file, as a file, or nothing if it has no more. */
export async function wavOpening(
  wav: Blob,
  seconds: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const read = async (end: number): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await wav.slice(0, end).arrayBuffer());
  let header = await read(usualHeaderRoom);
  if (!findChunk(header, 'fmt ') || !findChunk(header, 'data')) header = await read(wav.size);
  const { tag, rate, blockLength } = readFormat(header);
  const { start, length: stated } = requireChunk(header, 'data');
  const length = seconds * (tag === tags.mp3 ? mostMp3BytesASecond : rate * blockLength);
  if (length === 0 || Math.min(stated || Infinity, wav.size - start) <= length) return undefined;
  const opening = await read(start + length);
  const view = viewAt(opening, 0, start);
  view.setUint32(4, opening.length - 8, true);
  view.setUint32(start - 4, length, true);
  return opening;
}

/** Only the format and the samples. MP3 is taken out of its wrapping, as it has tags of its own. */
export function bareWav(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const { tag } = readFormat(bytes);
  if (tag === tags.mp3) return readData(bytes).slice();
  const { start, length } = requireChunk(bytes, 'fmt ');
  const format = bytesAt(bytes, start, Math.min(length, longestFormat));
  const chunks = [chunkOf('fmt ', format), chunkOf('data', readData(bytes))];
  return chunkOf('RIFF', joinBytes([bytesOf('WAVE'), ...chunks]));
}

function chunkOf(name: string, content: Uint8Array): Uint8Array<ArrayBuffer> {
  const chunk = joinBytes([bytesOf(name), [0, 0, 0, 0], content, content.length % 2 ? [0] : []]);
  viewOf(chunk).setUint32(4, content.length, true);
  return chunk;
}

function readFormat(bytes: Uint8Array): Format {
  const { start, length } = requireChunk(bytes, 'fmt ');
  if (length < 16) throw new FileError(t('The sound is damaged: its header is too short.'));
  const chunk = bytesAt(bytes, start, length);
  const view = viewAt(chunk, 0, 16);
  const tag = view.getUint16(0, true);
  const channels = view.getUint16(2, true);
  const rate = view.getUint32(4, true);
  checkRateAndChannels(rate, channels);
  return {
    tag: tag === extensibleTag ? viewAt(chunk, 24, 2).getUint16(0, true) : tag,
    channels,
    rate,
    blockLength: view.getUint16(12, true),
    bits: view.getUint16(14, true),
    extension: chunk.subarray(18),
  };
}

function readData(bytes: Uint8Array): Uint8Array {
  const { start, length } = requireChunk(bytes, 'data');
  // A program writing to a pipe leaves 0, all ones or (as sox does) about 2 GB.
  const unknown = length === 0 || length === 0xffffffff || Math.abs(length - 2 ** 31) < 2 ** 16;
  const data = unknown ? bytes.subarray(start) : bytesAt(bytes, start, length);
  if (data.length === 0) throw empty();
  return data;
}

function encodingOf({ tag, bits }: Format): Encoding {
  if (tag === tags.pcm) return (bits <= 8 ? unsigned : signed)(bits, 'little');
  if (tag === tags.muLaw) return muLaw;
  if (tag === tags.aLaw) return aLaw;
  if (tag !== tags.float)
    throw unplayableWav(t('It is a WAV sound with unusual compression, which cannot be played.'));
  if (bits !== 32)
    throw unplayableWav(
      t('It is a {bits}-bit floating-point WAV sound, which cannot be played.', { bits }),
    );
  return float32('little');
}

function readWeights({ extension }: Format): [number, number][] {
  const count = viewAt(extension, 2, 2).getUint16(0, true);
  const view = viewAt(extension, 4, 4 * count);
  return Array.from({ length: count }, (_, n) => [
    view.getInt16(4 * n, true),
    view.getInt16(4 * n + 2, true),
  ]);
}

function readBlocks(bytes: Uint8Array, data: Uint8Array, format: Format, adpcm: Adpcm): Pcm {
  const { bits, blockLength, rate } = format;
  if (bits !== 4)
    throw unplayableWav(
      t('It is a WAV sound in {bits}-bit ADPCM, which cannot be played.', { bits }),
    );
  const perBlock = adpcm.framesIn(blockLength);
  if (perBlock === 0) throw new FileError(t('The sound is damaged: its blocks are too short.'));
  const stored =
    Math.floor(data.length / blockLength) * perBlock + adpcm.framesIn(data.length % blockLength);
  // The stated length is often wrong, so it may only trim the padding of the last block.
  const fact = findChunk(bytes, 'fact');
  const stated = fact ? viewAt(bytes, fact.start, 4).getUint32(0, true) : 0;
  const frames = stated > 0 && stated > stored - perBlock ? Math.min(stated, stored) : stored;
  return decodeAdpcm(blocksOf(data, blockLength), adpcm, rate, frames);
}

function* blocksOf(data: Uint8Array, length: number): Generator<Uint8Array> {
  for (let at = 0; at < data.length; at += length) yield data.subarray(at, at + length);
}
