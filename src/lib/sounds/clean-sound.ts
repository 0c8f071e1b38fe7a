import { viewOf } from '../bytes';
import { textAt } from './bytes';
import { wavType } from './formats';
import { blankMp4Tags } from './mp4';
import { flacInOgg, isChained, resetSerial } from './ogg';
import { prepareSound } from './prepare-sound';
import { bareWav } from './read-wav';

interface Sound {
  type: string;
  bytes: ArrayBuffer;
}

/**
 * The sound without its place, date, author or any other tag. Nothing is encoded afresh, but the
 * type may change. One that cannot be read is given back as it is.
 */
export async function cleanSound<Given extends Sound>(sound: Given): Promise<Given> {
  return { ...sound, ...(await audioOnly(sound.bytes)) };
}

/** A new file that holds only the audio of this one, or nothing if it cannot be read. */
export async function audioOnly(file: ArrayBuffer): Promise<Sound | undefined> {
  const sound = unwrapped(new Uint8Array(file));
  if (!sound || sound.type === wavType) return sound && { ...sound, bytes: sound.bytes.buffer };
  // Its library is large. Failing to fetch it is no fault of the sound's, so that is not caught.
  const { copyAudio } = await import('./repack');
  try {
    const { type, bytes } = prepareSound(await copyAudio(withoutEndTags(sound.bytes)));
    if (type === 'audio/ogg') resetSerial(bytes);
    return { type, bytes: bytes.buffer };
  } catch {
    if (sound.type !== 'audio/mp4') return undefined;
    // The library does not know Apple Lossless, in which an iPhone can record.
    const bytes = sound.bytes.slice();
    blankMp4Tags(bytes);
    return { type: sound.type, bytes: bytes.buffer };
  }
}

/** Deals with what the library cannot: every kind of WAV, and FLAC in Ogg. */
function unwrapped(file: Uint8Array<ArrayBuffer>): ReturnType<typeof prepareSound> | undefined {
  try {
    const { type, bytes } = prepareSound(file);
    if (isChained(bytes)) return undefined;
    return prepareSound(type === wavType ? bareWav(bytes) : (flacInOgg(bytes) ?? bytes));
  } catch {
    return undefined;
  }
}

/** These can follow any sound, and would be copied as part of its last frame. */
function withoutEndTags(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  let end = bytes.length;
  for (let length; (length = endTagLength(bytes.subarray(0, end))) > 0 && length < end;) {
    end -= length;
  }
  return bytes.subarray(0, end);
}

function endTagLength(bytes: Uint8Array): number {
  const has = (label: string, fromEnd: number): boolean =>
    bytes.length > fromEnd && textAt(bytes, bytes.length - fromEnd, label.length) === label;
  if (has('APETAGEX', 32)) {
    const footer = viewOf(bytes.subarray(-32));
    const hasHeader = footer.getInt32(20, true) < 0;
    return footer.getUint32(12, true) + (hasHeader ? 32 : 0);
  }
  if (has('LYRICS200', 9)) return Number(textAt(bytes, bytes.length - 15, 6)) + 15;
  // ID3 version 2 gives its length in seven bits of each byte.
  if (has('3DI\x04', 10)) return bytes.subarray(-4).reduce((sum, byte) => sum * 128 + byte) + 20;
  if (has('TAG', 128)) return has('TAG+', 355) ? 355 : 128;
  return 0;
}
