/** A shape in relief: its face, and the edges that the light, from the top left, misses and meets. */
export interface Relief {
  face: string;
  dark: string;
  light: string;
}

function raised(at: number, side: number): Relief {
  const [near, far] = [at + 0.5, at + side - 0.5];
  return {
    face: `M${near} ${near}H${far}V${far}H${near}z`,
    dark: `M${far} ${at}V${far}H${at}`,
    light: `M${near} ${far - 0.5}V${near}H${far - 0.5}`,
  };
}

function sunken(at: number, side: number): Relief {
  const { face, dark, light } = raised(at, side);
  return { face, dark: light, light: dark };
}

/** Each is drawn in 18×18, in order. */
export const GLYPHS = {
  back: [sunken(3, 9), raised(4, 7), sunken(5, 10), raised(6, 8)],
  close: [
    {
      face: '',
      light: 'M3.5 4.7l10 10M14.5 4.7l-10 10',
      dark: 'M4 3.8l10 10m0-10-10 10',
    },
  ],
  toggle: [sunken(5, 8), raised(6, 6)],
  full: [sunken(3, 12), raised(4, 10)],
  resize: [sunken(3, 12), raised(4, 10), raised(3, 7), sunken(3, 6), raised(4, 4)],
  up: [{ face: 'M9 3.5 14.5 14.5h-11z', dark: 'M9 3.5 3.5 14.5', light: 'M9 3.5 14.5 14.5h-11' }],
  down: [
    { face: 'M9 14.5 14.5 3.5h-11z', dark: 'M14.5 3.5h-11L9 14.5', light: 'M14.5 3.5 9 14.5' },
  ],
  left: [{ face: 'M3.5 9 14.5 3.5v11z', dark: 'M3.5 9 14.5 3.5', light: 'M14.5 3.5v11L3.5 9' }],
  right: [{ face: 'M14.5 9 3.5 3.5v11z', dark: 'M3.5 14.5v-11L14.5 9', light: 'M3.5 14.5 14.5 9' }],
} satisfies Record<string, Relief[]>;

export type GlyphName = keyof typeof GLYPHS;
