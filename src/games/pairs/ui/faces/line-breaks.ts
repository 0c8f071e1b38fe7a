/** These are written without spaces, so a line may break between any two of their words. */
const unspaced =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}，！？：；]/u;
const neverStartsLine = /^[\s\p{Pe}\p{Pf}.,:;!?…、。，！？：；・ー々ๆฯ]/u;
const neverEndsLine = /[\p{Ps}\p{Pi}] ?$/u;
const endsAtBreak = /( |\p{L}[-/–])$/u;
const wordOrSign =
  /(?:(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}])[\p{L}\p{M}\p{N}])+|.\p{M}*/gu;

/** The text in pieces that each stay on one line. A piece keeps the space that follows it. */
export function unbreakablePieces(text: string): string[] {
  const tidy = text.trim().replace(/[^\S\u00a0\u202f]+/g, ' ');
  const pieces: string[] = [];
  for (const segment of wordsAndSigns(tidy)) {
    const last = pieces.at(-1);
    if (last === undefined || mayBreak(last, segment)) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

function wordsAndSigns(text: string): string[] {
  // Firefox 115 has no dictionary, so there each Chinese or Japanese character counts as a word.
  if (!('Segmenter' in Intl)) return text.match(wordOrSign) ?? [];
  // eslint-disable-next-line es-x/no-intl-segmenter, compat/compat -- Checked above.
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text);
  return Array.from(segments, ({ segment }) => segment);
}

function mayBreak(before: string, after: string): boolean {
  if (neverEndsLine.test(before) || neverStartsLine.test(after)) return false;
  return endsAtBreak.test(before) || unspaced.test(before.slice(-1) + after);
}
