// jschardet is 700 KB compressed, so import this file only where a file is being opened.
import { chardet } from 'jschardet';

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

/**
 * The text of some bytes, without its byte order mark. A few words are weak evidence, so pass the
 * `encodings` that their kind of file can have, the likeliest first. Gives nothing for bytes that
 * are not text, or that are in an encoding which TextDecoder lacks.
 */
export function decodeText(bytes: Uint8Array, encodings = Object.keys(labels)): string | undefined {
  const content = bytes.at(-1) === dosEndOfFile ? bytes.subarray(0, -1) : bytes;
  const { encoding } = chardet.detect(content, {
    includeEncodings: encodings,
    noMatchEncoding: encodings[0],
    emptyInputEncoding: encodings[0],
    compatNames: false,
  });
  // jschardet has one name for UTF-16 with either byte order mark.
  const name = encoding === 'utf-16' && content[0] === 0xfe ? 'utf-16-be' : encoding;
  const label = labels[name as keyof typeof labels] as string | undefined;
  if (!label) return undefined;
  const decoder = new TextDecoder(label);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1 and loses "€" and curly quotes.
  return decoder.decode(content, { stream: true }) + decoder.decode();
}
