/** White space, declarations and comments, as may come before the doctype or first element. */
const preamble = /^(?:\s+|<\?.*?\?>|<!--.*?-->)*/s;
const svgStart = /^<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?svg[\s/>[]/;

export function looksLikeSvg(start: Uint8Array): boolean {
  return svgStart.test(afterPreamble(start));
}

/** A licence can outrun a file's head, which then does not show whether a picture follows. */
export function endsInPreamble(head: Uint8Array): boolean {
  return /^(?:<!--|<\?|<[^>]*$|$)/.test(afterPreamble(head));
}

function afterPreamble(start: Uint8Array): string {
  return new TextDecoder(encodingOf(start)).decode(start).replace(preamble, '');
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first character. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
