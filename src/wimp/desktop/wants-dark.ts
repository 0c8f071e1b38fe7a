/** The system asks for dark, or the browser darkens every page, which spoils a light look. */
export function wantsDark(): boolean {
  if (matchMedia('(prefers-color-scheme: dark)').matches) return true;
  // Forced darkening has no media query, but Chromium gives a light page's Canvas its dark colour.
  const probe = document.documentElement.appendChild(document.createElement('div'));
  Object.assign(probe.style, { colorScheme: 'light', backgroundColor: 'Canvas' });
  // eslint-disable-next-line player/no-bare-colours -- the browser's colour, not one that we paint
  const isDarkened = getComputedStyle(probe).backgroundColor === 'rgb(18, 18, 18)';
  probe.remove();
  return isDarkened;
}
