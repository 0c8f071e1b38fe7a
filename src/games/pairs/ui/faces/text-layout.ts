import type { CardSize } from '../../cardsets/card-set';

// eslint-disable-next-line player/no-bare-words -- the names of fonts
export const cardFont = "Arimo, 'Liberation Sans', Arial, sans-serif";

/** In the units of the card. Each line is centred across it, with its baseline at `y`. */
export interface TextLayout {
  fontSize: number;
  lines: { text: string; y: number }[];
}

const measuredAt = 100;
const lineHeight = 1.15;
/** How much of the card's width and height the text may take. */
const share = 0.88;
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** The largest type in which the text fits a card, broken only between words. */
export function layOutText(text: string, { width, height }: CardSize): TextLayout {
  const words = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text.trim())];
  for (let fontSize = 0.6 * Math.min(width, height); ; fontSize *= 0.94) {
    const room = (share * width) / fontSize;
    const lines = wrap(
      words.map(({ segment }) => segment),
      room,
    );
    const tall = lines.length * lineHeight * fontSize;
    if (tall > share * height || lines.some((line) => emsOf(line) > room)) continue;
    const top = (height - tall) / 2 + 0.92 * fontSize;
    return {
      fontSize,
      lines: lines.map((line, n) => ({ text: line, y: top + n * lineHeight * fontSize })),
    };
  }
}

function wrap(words: string[], room: number): string[] {
  const lines = [''];
  for (const word of words) {
    const line = lines[lines.length - 1];
    // Chinese and Japanese have no spaces to break at.
    const mayBreak =
      /\s$/.test(line) || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(word);
    if (line && word.trim() && mayBreak && emsOf(line + word) > room) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}

function emsOf(text: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) return text.length;
  ruler.font = `${measuredAt}px ${cardFont}`;
  return ruler.measureText(text).width / measuredAt;
}
