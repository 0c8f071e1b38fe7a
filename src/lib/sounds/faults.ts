import { FileError } from '../file-error';

export function cutShort(): FileError {
  return new FileError('The sound is cut short.');
}

export function empty(): FileError {
  return new FileError('The sound is empty.');
}

export function video(): FileError {
  return new FileError('It is a video, not a sound.');
}

export function damaged(cause: string): FileError {
  return new FileError(`The sound is damaged: ${cause}.`);
}

/** `kind` comes with its article: "a Creative VOC sound". */
export function unplayable(kind: string, instead = 'WAV'): FileError {
  return new FileError(`It is ${kind}, which Pairs cannot play. Save it as ${instead} or MP3.`);
}

export function unsupported(format: string): FileError {
  return unplayable(`${/^([AEIOU]|MP|RF)/.test(format) ? 'an' : 'a'} ${format} sound`);
}
