/** A file as text, one character to a byte unless it is UTF-16, with no byte order mark. */
export function textOf(bytes: Uint8Array): { text: string; isUnicode: boolean } {
  const [first, second] = bytes;
  const isLittle =
    (first === 0xff && second === 0xfe) || (second === 0 && bytes[3] === 0 && first > 0);
  const isBig =
    (first === 0xfe && second === 0xff) || (first === 0 && bytes[2] === 0 && second > 0);
  if (isLittle || isBig)
    return {
      text: new TextDecoder(isLittle ? 'utf-16le' : 'utf-16be').decode(bytes),
      isUnicode: true,
    };
  return {
    text: latin1(first === 0xef && second === 0xbb ? bytes.subarray(3) : bytes),
    isUnicode: false,
  };
}

/** TextDecoder's "latin1" is really Windows-1252, which would not give the bytes back. */
export function latin1(bytes: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(Uint16Array.from(bytes));
}

/** Lines without the space around them, or the Ctrl-Z with which DOS ended a file. */
export function linesOf(text: string): string[] {
  return text.split(/[\r\n]/).map((line) =>
    line
      .replaceAll('\x1a', '')
      .replace(/^[ \t]+/, '')
      .replace(/(?<![ \t])[ \t]+$/, ''),
  );
}

const longestName = 80;

/** Replays do not say how a name is encoded. Chinese takes two high bytes for each character. */
export function nameFrom(bytes: Uint8Array): string {
  const isChinese = /^([^\x80-\xff]|[\x81-\xfe][\x80-\xfe])*$/.test(
    latin1(bytes.subarray(0, 1000)),
  );
  let name: string;
  try {
    name = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    name = new TextDecoder(isChinese ? 'gbk' : 'windows-1252').decode(bytes);
  }
  return tidyName(name);
}

export function tidyName(name: string): string {
  return [
    ...name
      .slice(0, 1000)
      .replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')
      .trim(),
  ]
    .slice(0, longestName)
    .join('');
}

export function bytesOfLatin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
