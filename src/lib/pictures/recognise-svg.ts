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

/** Markup is ASCII in any encoding, once a byte order mark and the zeros of UTF-16 are dropped. */
function afterPreamble(start: Uint8Array): string {
  const text = new TextDecoder().decode(start).replace(/^\ufffd{2}|\0/g, '');
  return text.replace(preamble, '');
}
