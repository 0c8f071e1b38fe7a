import { FileError } from '../file-error';
import { t } from '../words';
import { bytesAt, textAt, viewAt } from './bytes';
import { requireChunk } from './chunks';
import {
  aLaw,
  bigFloat64,
  decodeSamples,
  float32,
  muLaw,
  signed,
  type Encoding,
} from './encodings';
import { unplayable } from './faults';
import type { Pcm } from './pcm';

export function readAiff(bytes: Uint8Array): Pcm {
  const compressed = textAt(bytes, 8, 4) === 'AIFC';
  const common = requireChunk(bytes, 'COMM');
  if (common.length < (compressed ? 22 : 18))
    throw new FileError(t('The sound is damaged: its header is too short.'));
  const header = viewAt(bytes, common.start, common.length);
  const channels = header.getUint16(0);
  const frames = header.getUint32(2);
  const compression = compressed ? textAt(bytes, common.start + 18, 4) : 'NONE';
  const encoding = encodingOf(compression, header.getUint16(6));
  // An 80-bit float, whose top 32 bits of mantissa are plenty.
  const rate = header.getUint32(10) * 2 ** (header.getUint16(8) - 16383 - 31);

  const { start, length } = requireChunk(bytes, 'SSND');
  const sound = bytesAt(bytes, start, length);
  const offset = 8 + viewAt(sound, 0, 4).getUint32(0);
  const data = bytesAt(sound, offset, frames * channels * encoding.size);
  return decodeSamples([data], encoding, rate, channels);
}

function encodingOf(compression: string, bits: number): Encoding {
  switch (compression.toLowerCase()) {
    case 'none':
    case 'twos':
      return signed(bits, 'big');
    case 'sowt':
      return signed(bits, 'little');
    case 'ulaw':
      return muLaw;
    case 'alaw':
      return aLaw;
    case 'fl32':
      return float32('big');
    case 'fl64':
      return bigFloat64;
    default:
      throw unplayable(t('It is a compressed AIFF sound, which cannot be played.'));
  }
}
