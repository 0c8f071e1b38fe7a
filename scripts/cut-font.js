// Cuts out of Arimo the characters that the desktop itself uses, so that the rest is fetched only
// if a name needs it. Run it with `node scripts/cut-font.js`. The range is repeated in theme.css.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const whole = import.meta.resolve('@fontsource/arimo/files/arimo-latin-400-normal.woff2');
const letters = 'abcdefghijklmnopqrstuvwxyz';
const wanted = `${letters}${letters.toUpperCase()}0123456789 !"$%'()+,-./:;?\u00a0×–`;

writeFileSync(
  new URL('../src/wimp/art/arimo-basic.woff2', import.meta.url),
  await subsetFont(readFileSync(new URL(whole)), wanted, {
    targetFormat: 'woff2',
  }),
);
