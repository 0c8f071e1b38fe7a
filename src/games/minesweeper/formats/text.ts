/** Lines without the space around them, or the Ctrl-Z with which DOS ended a file. */
export function linesOf(text: string): string[] {
  return text.split(/[\r\n]/).map((line) =>
    line
      .replaceAll('\x1a', '')
      .replace(/^[ \t]+/, '')
      .replace(/([^ \t])[ \t]+$/, '$1'),
  );
}

const longestName = 80;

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
