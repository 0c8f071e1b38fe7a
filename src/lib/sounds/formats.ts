import { checkMp4 } from './mp4';
import { oggPages } from './ogg';
import type { Pcm } from './pcm';
import { readAiff } from './read-aiff';
import { readArmadeus } from './read-armadeus';
import { readArMovie } from './read-armovie';
import { readAu } from './read-au';
import { readAudioWorks } from './read-audioworks';
import { readWav } from './read-wav';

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
