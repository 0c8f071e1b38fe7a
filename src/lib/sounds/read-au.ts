import { FileError } from '../file-error';
import { t } from '../words';
import { bytesAt, viewAt } from './bytes';
import {
  aLaw,
  bigFloat64,
  decodeSamples,
  float32,
  muLaw,
  signed,
  type Encoding,
} from './encodings';
import { cutShort, unplayable } from './faults';
import type { Pcm } from './pcm';

const headerLength = 24;
const encodings: Partial<Record<number, Encoding>> = {
  1: muLaw,
  2: signed(8, 'big'),
  3: signed(16, 'big'),
  4: signed(24, 'big'),
  5: signed(32, 'big'),
  6: float32('big'),
  7: bigFloat64,
  27: aLaw,
};

export function readAu(bytes: Uint8Array): Pcm {
  const header = viewAt(bytes, 0, headerLength);
  const [start, length, code, rate, channels] = [4, 8, 12, 16, 20].map((at) =>
    header.getUint32(at),
  );
  const encoding = encodings[code];
  if (!encoding) throw unplayable(t('It is a compressed AU sound, which cannot be played.'));
  if (start < headerLength)
    throw new FileError(t('The sound is damaged: its samples start inside its header.'));
  if (start > bytes.length) throw cutShort();
  const streamed = length === 0 || length === 0xffffffff;
  const data = streamed ? bytes.subarray(start) : bytesAt(bytes, start, length);
  return decodeSamples([data], encoding, rate, channels);
}
