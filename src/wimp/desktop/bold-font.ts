import address from '@fontsource/arimo/files/arimo-latin-700-normal.woff2';

/** Declared in a style sheet, it would be fetched ahead of the first screen's code. */
export function addBoldFont(): void {
  const font = new FontFace('Arimo', `url("${address}")`, { weight: 'bold', display: 'swap' });
  // Once some text is bold the browser fetches it, and tells whatever was fitted to the old widths.
  document.fonts.add(font);
}
