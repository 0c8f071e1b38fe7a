import { CardSetError } from '../errors';

export function cutShort(): CardSetError {
  return new CardSetError('The sound is cut short.');
}

export function empty(): CardSetError {
  return new CardSetError('The sound is empty.');
}

export function video(): CardSetError {
  return new CardSetError('It is a video, not a sound.');
}

export function damaged(cause: string): CardSetError {
  return new CardSetError(`The sound is damaged: ${cause}.`);
}

/** `kind` comes with its article: "a Creative VOC sound". */
export function unplayable(kind: string, instead = 'WAV'): CardSetError {
  return new CardSetError(`It is ${kind}, which Pairs cannot play. Save it as ${instead} or MP3.`);
}

export function unsupported(format: string): CardSetError {
  return unplayable(`${/^([AEIOU]|MP|RF)/.test(format) ? 'an' : 'a'} ${format} sound`);
}
