import { checkMp4 } from './mp4';
import { oggPages } from './ogg';
import type { Pcm } from './pcm';
import { readAiff } from './read-aiff';
import { readArMovie } from './read-armovie';
import { readAu } from './read-au';
import { readAudioWorks } from './read-audioworks';
import { readWav } from './read-wav';
import { bytesAt } from './bytes';
import { decodeSamples, signed } from './encodings';

export interface SupportedFormat {
  /** The media type once prepared. */
  type: string;
  check?: (bytes: Uint8Array) => void;
  /** Gives nothing for a file that browsers play as it is. */
  decode?: (bytes: Uint8Array) => Pcm | undefined;
}

export const wavType = 'audio/wav';

export const supportedFormats: ReadonlyMap<string, SupportedFormat> = new Map([
  ['WAV', { type: wavType, decode: readWav }],
  ['AIFF', { type: wavType, decode: readAiff }],
  ['AU', { type: wavType, decode: readAu }],
  ['ARMovie', { type: wavType, decode: readArMovie }],
  ['AudioWorks', { type: wavType, decode: readAudioWorks }],
  ['Armadeus', { type: wavType, decode: readArmadeus }],
  ['MP3', { type: 'audio/mpeg' }],
  ['AAC', { type: 'audio/aac' }],
  ['Ogg', { type: 'audio/ogg', check: oggPages }],
  ['FLAC', { type: 'audio/flac' }],
  ['M4A', { type: 'audio/mp4', check: checkMp4 }],
  ['WebM', { type: 'audio/webm' }],
]);

/** Sources disagree on whether the samples are linear or VIDC. This follows Acorn's player. */
function readArmadeus(bytes: Uint8Array): Pcm {
  const [microseconds] = bytesAt(bytes, 0, 1);
  return decodeSamples([bytes.subarray(1)], signed(8, 'little'), 1e6 / microseconds, 1);
}
