import type { Candidate, detectEncodings } from './encoding-detector';
import { FileError } from './file-error';
import { t } from './words';

/** jschardet's name for each encoding that is looked for, and TextDecoder's. */
const labels = {
  cp1252: 'windows-1252',
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp1258: 'windows-1258',
  cp874: 'windows-874',
  cp866: 'ibm866',
  'koi8-r': 'koi8-r',
  'mac-roman': 'macintosh',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  cp949: 'euc-kr',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
};

export const unicode = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

const dosEndOfFile = 0x1a;

/** A candidate with this share of the best one's confidence is too close to rule out. */
const tie = 0.6;

/* The languages in which Windows saves text in each code page, other than the Western one. */
const codePages = {
  cp1250: /^(bs|cs|hr|hu|pl|ro|sk|sl|sq|sr-latn)\b/i,
  cp1251: /^(be|bg|kk|mk|ru|sr|uk)\b/i,
  cp1253: /^el\b/i,
  cp1254: /^(az|tr)\b/i,
  cp1255: /^(he|iw)\b/i,
  cp1256: /^(ar|fa|ur)\b/i,
  cp1257: /^(et|lt|lv)\b/i,
  cp1258: /^vi\b/i,
  cp874: /^th\b/i,
  cp932: /^ja\b/i,
  cp949: /^ko\b/i,
  big5hkscs: /^zh-(hant|hk|mo|tw)\b/i,
  gb18030: /^zh\b/i,
};

export interface Decoding {
  text: string;
  confidence: number;
}

let detector: typeof detectEncodings | undefined;

class DetectorNeeded extends Error {}

export function useDetector(detect: typeof detectEncodings): void {
  detector = detect;
}

/**
 * Call whatever decodes text through this. The detector of encodings is 700 KB compressed, so it is
 * fetched only if `read` meets something other than plain UTF-8, and `read` then runs again.
 */
export async function inAnyEncoding<Result>(read: () => Result): Promise<Result> {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DetectorNeeded)) throw error;
  }
  const { detectEncodings } = await import('./encoding-detector').catch(() => {
    throw new FileError(t('Part of the program could not be loaded.'));
  });
  useDetector(detectEncodings);
  return read();
}

/**
 * The text of some bytes, without its byte order mark. A few words are weak evidence, so pass the
 * `encodings` that their kind of file can have, the likeliest first. Gives nothing for bytes that
 * are not text, or that are in an encoding which TextDecoder lacks.
 */
export function decodeText(bytes: Uint8Array, encodings = Object.keys(labels)): string | undefined {
  return decode(bytes, candidates(bytes, encodings)[0].encoding);
}

/** Each different text that the bytes may well be, with that in `language`'s code page first. */
export function likelyDecodings(bytes: Uint8Array, language: string): Decoding[] {
  const local = Object.entries(codePages).find(([, tags]) => tags.test(language))?.[0] ?? 'cp1252';
  const all = candidates(bytes, Object.keys(labels));
  const [best] = all;
  // Mac Roman is rare, and is always close behind Windows-1252, so it has to draw level.
  const tied = all.filter(
    ({ encoding, confidence }) =>
      confidence >= best.confidence * (encoding === 'mac-roman' ? 1 : tie),
  );
  const decodings = (unicode.includes(best.encoding ?? '') ? [best] : tied)
    .toSorted((a, b) => Number(b.encoding === local) - Number(a.encoding === local))
    .flatMap(({ encoding, confidence }) => {
      const text = decode(bytes, encoding);
      return text === undefined ? [] : [{ text, confidence }];
    });
  return decodings.filter((one) => one === decodings.find(({ text }) => text === one.text));
}

function contentOf(bytes: Uint8Array): Uint8Array {
  return bytes.at(-1) === dosEndOfFile ? bytes.subarray(0, -1) : bytes;
}

function candidates(bytes: Uint8Array, encodings: string[]): Candidate[] {
  const content = contentOf(bytes);
  if (isPlainUtf8(content)) return [{ encoding: 'utf-8', confidence: 1 }];
  if (!detector) throw new DetectorNeeded();
  return detector(content, encodings);
}

/** UTF-16 and binary files can be valid UTF-8 too, but have control codes. */
function isPlainUtf8(bytes: Uint8Array): boolean {
  try {
    return !/[^\t\n\r -\uffff]/.test(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return false;
  }
}

function decode(bytes: Uint8Array, encoding: string | null): string | undefined {
  // jschardet has one name for UTF-16 with either byte order mark.
  const name = encoding === 'utf-16' && bytes[0] === 0xfe ? 'utf-16-be' : encoding;
  const label = labels[name as keyof typeof labels] as string | undefined;
  if (!label) return undefined;
  const decoder = new TextDecoder(label);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1 and loses "€" and curly quotes.
  return decoder.decode(contentOf(bytes), { stream: true }) + decoder.decode();
}
