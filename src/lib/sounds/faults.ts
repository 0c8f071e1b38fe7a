import { FileError } from '../file-error';
import { t } from '../words';

export function cutShort(): FileError {
  return new FileError(t('The sound is cut short.'));
}

export function empty(): FileError {
  return new FileError(t('The sound is empty.'));
}

export function video(): FileError {
  return new FileError(t('It is a video, not a sound.'));
}

/** Adds what to do about it to the sentence that says what kind of sound this is. */
export function unplayable(kind: string): FileError {
  return new FileError(`${kind} ${t('Save it as WAV or MP3.')}`);
}

export function unplayableWav(kind: string): FileError {
  return new FileError(`${kind} ${t('Save it as plain WAV or MP3.')}`);
}

export function unsupported(format: string): FileError {
  return unplayable(
    /^([AEIOU]|MP|RF)/.test(format)
      ? t('It is an {format} sound, which cannot be played.', { format })
      : t('It is a {format} sound, which cannot be played.', { format }),
  );
}
