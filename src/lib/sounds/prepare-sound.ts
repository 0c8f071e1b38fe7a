import { FileError } from '../file-error';
import { t } from '../words';
import { empty, unsupported } from './faults';
import { supportedFormats } from './formats';
import { raiseRate } from './pcm';
import { recogniseSound } from './recognise-sound';
import { writeWav } from './write-wav';

/** A sound as browsers play it: the same bytes, or else a WAV. Bad input throws a FileError. */
export function prepareSound(
  bytes: Uint8Array<ArrayBuffer>,
  fileType?: number,
): { type: string; bytes: Uint8Array<ArrayBuffer> } {
  if (bytes.length === 0) throw empty();
  const name = recogniseSound(bytes, fileType)?.format;
  if (!name) throw new FileError(t('It is not a known kind of sound. Save it as WAV or MP3.'));
  const format = supportedFormats.get(name);
  if (!format) throw unsupported(name);
  format.check?.(bytes);
  const pcm = format.decode?.(bytes);
  return { type: format.type, bytes: pcm ? writeWav(raiseRate(pcm)) : bytes };
}
