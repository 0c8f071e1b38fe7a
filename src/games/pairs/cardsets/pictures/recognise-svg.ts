/** White space, declarations and comments, as may come before the doctype or first element. */
const preamble = /^(?:\s|<\?.*?\?>|<!--.*?-->)*/s;
const svgStart = /^<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?svg[\s/>[]/;

export function looksLikeSvg(head: Uint8Array): boolean {
  const text = new TextDecoder(encodingOf(head)).decode(head);
  const rest = text.replace(preamble, '');
  // A licence can outrun the head. Among card files, such XML is most likely a picture.
  if (rest.startsWith('<!--')) return text.startsWith('<?xml');
  return svgStart.test(rest);
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
