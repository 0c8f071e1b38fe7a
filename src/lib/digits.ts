const isDigit = (point: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(point));

/** The text, with the digits of every script written as 0 to 9. */
export function plainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in order from zero. Some sets of ten lie side by side.
    const point = digit.codePointAt(0)!;
    let before = 0;
    while (isDigit(point - before - 1)) before++;
    return String(before % 10);
  });
}
