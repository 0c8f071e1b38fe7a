import { crc32 } from '../checksums';
import { bytesOf } from './zip-records';

// From &80 upwards. RISC OS has window furniture, or nothing, at &83, &84 and &87.
const riscOsCharacters = '€Ŵŵ◰✘Ŷŷ\ufffd⇦⇨⇩⇧…™‰•‘’‹›“”„–—−Œœ†‡ﬁﬂ';
const codePage437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** A name's bytes, and the evidence for their encoding. */
export interface StoredName {
  bytes: Uint8Array;
  flaggedUtf8: boolean;
  fromRiscOs: boolean;
  unicodeField?: DataView;
}

export function decodePath(name: StoredName): string {
  return decodeName(name).replaceAll('\\', '/').normalize('NFC');
}

function decodeName(name: StoredName): string {
  if (name.flaggedUtf8) return utf8.decode(name.bytes);
  return (
    unicodePath(name) ??
    // macOS sets no flag, and other encodings are hardly ever valid UTF-8 by chance.
    validUtf8(name.bytes) ??
    singleBytes(name.bytes, name.fromRiscOs ? riscOsCharacters : codePage437)
  );
}

/** The field's checksum shows whether a program that ignores it has since renamed the file. */
function unicodePath({ bytes, unicodeField: field }: StoredName): string | undefined {
  if (!field || field.byteLength <= 5 || field.getUint8(0) !== 1) return undefined;
  return field.getUint32(1, true) === crc32(bytes) ? validUtf8(bytesOf(field, 5)) : undefined;
}

function validUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Latin-1, but for the characters given from &80 upwards. */
function singleBytes(bytes: Uint8Array, upper: string): string {
  return Array.from(bytes, (byte) => upper[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
