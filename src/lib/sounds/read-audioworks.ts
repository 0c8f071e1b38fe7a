import { FileError } from '../file-error';
import { t } from '../words';
import { bytesAt, textAt, viewAt } from './bytes';
import { decodeSamples, muLaw, signed, unsigned, vidc, type Encoding } from './encodings';
import { unplayable } from './faults';
import { checkRateAndChannels, type Pcm } from './pcm';

const entryLength = 16;

export function readAudioWorks(bytes: Uint8Array): Pcm {
  const [head] = partsNamed(bytes, 'SND_HEAD');
  const runs = partsNamed(bytes, 'SND_CHAN');
  if (!head || runs.length === 0)
    throw new FileError(t('The sound is damaged: its header or its samples are missing.'));
  const rate = viewAt(head, 0, 4).getUint32(0, true);
  const [code, bits, channels] = bytesAt(head, 4, 3);
  const encoding = encodingOf(code, bits);
  if (runs.length === 1) return decodeSamples(runs, encoding, rate, channels);

  // No source says how stereo is stored, so a part for each channel is read too.
  checkRateAndChannels(rate, channels);
  if (runs.length !== channels || runs.some((run) => run.length !== runs[0].length)) {
    throw new FileError(t('The sound is damaged: its channels do not match.'));
  }
  return {
    rate,
    channels: runs.flatMap((run) => decodeSamples([run], encoding, rate, 1).channels),
  };
}

function partsNamed(bytes: Uint8Array, name: string): Uint8Array[] {
  const count = viewAt(bytes, 8, 4).getUint32(0, true);
  const entries = bytesAt(bytes, 12, count * entryLength);
  const parts = [];
  for (let at = 0; at < entries.length; at += entryLength) {
    if (textAt(entries, at, 8) !== name) continue;
    const place = viewAt(entries, at + 8, 8);
    parts.push(bytesAt(bytes, place.getUint32(0, true), place.getUint32(4, true)));
  }
  return parts;
}

function encodingOf(code: number, bits: number): Encoding {
  if (code === 1) return unsigned(bits, 'little');
  if (code === 2) return signed(bits, 'little');
  // Both are logarithmic. That the first is the machine's own is a guess.
  if (code === 0 && bits === 8) return vidc;
  if (code === 3 && bits === 8) return muLaw;
  throw unplayable(t('It is an AudioWorks sound in an unknown encoding, which cannot be played.'));
}
