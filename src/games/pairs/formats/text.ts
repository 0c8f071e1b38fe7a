const longestText = 2 ** 20;

/** A small text file's text, from UTF-16, UTF-8 or Latin-1. Any other file gives nothing. */
export function decodeText(bytes: Uint8Array): string | undefined {
  if (bytes.length > longestText) return undefined;
  let text: string;
  try {
    text = new TextDecoder(unicodeEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('latin1').decode(bytes);
  }
  // DOS ended a file with Ctrl-Z.
  if (text.endsWith('\x1a')) text = text.slice(0, -1);
  return /[^\t\n\f\r -\uffff]/.test(text) ? undefined : text;
}

/** Without a byte order mark, UTF-16 shows by the zero half of its first character. */
function unicodeEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
