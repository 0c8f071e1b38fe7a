import { colourOf } from '../../../../wimp';
import type { World } from './worlds';

/** Each is in colours.css, after `--mines-`. */
const roles = [
  'face',
  'light-edge',
  'shadow',
  'open',
  'grid-line',
  'mine-ground',
  'ink',
  'mark',
  'glint',
  'flag',
  'blast',
  'flash',
  'ember',
  'mistake',
  'won-face',
  'won-light-edge',
  'won-shadow',
  'won-flag',
  'pale',
  'pale-1',
  'pale-2',
  'pale-3',
  'pale-4',
  'pale-5',
  'pale-6',
  'pale-7',
  'pale-8',
  'number-1',
  'number-2',
  'number-3',
  'number-4',
  'number-5',
  'number-6',
  'number-7',
  'number-8',
  'plain-cell',
  'special-cell',
  'fold',
  'blood',
  'drip',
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
export function readPalette(world?: World): Palette {
  const replaced: Partial<Palette> | undefined = world && {
    face: `${world}-face`,
    'light-edge': `${world}-light-edge`,
    shadow: `${world}-shadow`,
    open: 'stage-open',
  };
  return Object.fromEntries(
    roles.map((role) => [role, colourOf(`--mines-${replaced?.[role] ?? role}`)]),
  ) as Palette;
}
