import { colourOf } from '../../../../wimp';

/** Each is in the theme, after `--mines-`. */
const roles = [
  'face',
  'light-edge',
  'shadow',
  'ink',
  'glint',
  'flag',
  'blast',
  'flash',
  'mistake',
  'number-1',
  'number-2',
  'number-3',
  'number-4',
  'number-5',
  'number-6',
  'number-7',
  'number-8',
  'plain-number',
  'special-number',
  'special-disc',
  'blood',
  'mystery',
  'shield',
  'shield-spent',
  'shield-edge',
  'defuser',
  'defuser-grip',
  'hint',
  'hint-safe',
  'hint-safe-edge',
  'hint-mine',
  'hint-guess',
  'odds-safe',
  'odds-low',
  'odds-even',
  'odds-high',
  'odds-mine',
] as const;

export type ColourRole = (typeof roles)[number];
export type Palette = Record<ColourRole, string>;

/** The colours of the squares. Reading them is reactive, and too slow to do for each square. */
export function readPalette(): Palette {
  return Object.fromEntries(roles.map((role) => [role, colourOf(`--mines-${role}`)])) as Palette;
}
