/** A built-in set's `names.txt` or `words.txt`, as the game and `npm run messages` both read it. */

export interface CardName {
  /** `Letter A`, from `Letter {A}`. */
  english: string;
  /** Its message, compiled. What was in braces is a value, so that many cards share one. */
  message: (string | [placeholder: string])[];
  values: Record<string, string>;
}

/** Each is the `msgctxt` of a kind of name. */
/* eslint-disable player/no-bare-words -- only translators read them */
export const contexts = {
  set: 'name of a card set',
  card: (folder: string): string => `card in ${folder}`,
  word: 'word card, with its article',
};
/* eslint-enable player/no-bare-words */

/** For each pair, the names of its one or two faces. */
export function readNames(text: string): CardName[][] {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('|').map((written) => readName(written.trim())));
}

function readName(written: string): CardName {
  const parts = written.split(/[{}]/);
  const isValue = (place: number): boolean => place % 2 === 1;
  const message: CardName['message'] = parts.map((part, place) =>
    isValue(place) ? [String((place - 1) / 2)] : part,
  );
  return {
    english: parts.join(''),
    message: message.filter(Boolean),
    values: Object.fromEntries(parts.filter((_, place) => isValue(place)).entries()),
  };
}
