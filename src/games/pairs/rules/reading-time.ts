const glanceMs = 500;
/** A learner's pace, which is about half a fluent reader's. */
const letterMs = 75;
const longestMs = 8000;
/** One of these says as much as a few letters. */
const syllables = /[\p{sc=Han}\p{sc=Hangul}]/gu;

/** How long cards with these texts must stay up to be read, in milliseconds. */
export function readingTime(texts: readonly string[]): number {
  const letters = [...texts.join('').replace(/\p{M}/gu, '').replace(syllables, '...')].length;
  return Math.min(glanceMs + letterMs * letters, longestMs);
}
