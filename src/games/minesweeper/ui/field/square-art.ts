import type { Ink, Look } from '../../rules/look';
import { numerals, questionMark } from './numerals';
import type { ColourRole } from './palette';
import type { TilePen } from './tile-pen';

/** A square's look, or how it is drawn while it is held down. */
export type Tile = Look | 'pressedQuestion';

const flash =
  '5,1 8.5,3 12,1 12.5,4.5 16,5 14,8.5 16,12 12.5,12.5 12,16 8.5,14 5,16 4.5,12.5 1,12 3,8.5 1,5 4.5,4.5';
const shield = '8.5,2 11,3.3 14,3.5 14,8.5 12.5,12 8.5,15 4.5,12 3,8.5 3,3.5 6,3.3';

/** Where a long drip and a short one hang from the foot of each numeral. */
const drips = [[10.5, 6], [6, 11.5], [10, 5.5], [10.5], [5.5, 10], [10.5, 6.5], [8], [6.5, 10.5]];

/** A thread of blood that ends in a drop. */
function drip(x: number, foot: number): string {
  const side = [
    [1.2, 12.5],
    [0.35, 13.8],
    [0.35, foot - 2.2],
    [1, foot - 1],
    [0.5, foot],
  ];
  const corners = [...side, ...side.toReversed().map(([across, y]) => [-across, y])];
  return corners.map(([across, y]) => `${x + across},${y}`).join(' ');
}

function raised(pen: TilePen, tile: 'covered' | 'flag' | 'question'): void {
  pen.raised();
  if (tile === 'question') pen.shape('ink', questionMark);
  if (tile !== 'flag') return;
  pen.shape('ink', '9,7 10.4,7 10.4,10.6 13,12 13,13.4 6,13.4 6,12 9,10.6');
  pen.shape('flag', '10.4,2.6 10.4,9.4 9,9.4 2.6,6 9,2.6');
}

const pictures = {
  pressedQuestion: (pen) => pen.shape('ink', questionMark),
  mine: (pen) => pen.mine(),
  exploded(pen) {
    pen.flat('blast');
    // The flash tells it from the other mines without relying on colour.
    pen.shape('flash', flash);
    pen.mine();
  },
  wrongFlag(pen) {
    pen.mine();
    pen.cross('mistake', 6, 1.7);
  },
  mystery(pen) {
    pen.flat('mystery');
    pen.scaled(1.1, [3, 3], () => pen.shape('glint', questionMark));
  },
  shield(pen) {
    pen.shape('shield', shield, 'shield-edge');
    pen.shape('glint', '7.5,4.5 9.5,4.5 9.5,7 12,7 12,9 9.5,9 9.5,12 7.5,12 7.5,9 5,9 5,7 7.5,7');
  },
  shielded(pen) {
    pen.shape('shield-spent', shield, 'shield-edge');
    pen.scaled(0.72, [8.5, 7], () => pen.mine());
  },
  // Wire cutters.
  defuser(pen) {
    pen.flat('defuser');
    pen.shape('glint', '4.5,2 7,4 9.5,8 8,9 4.5,5.5|12.5,2 10,4 7.5,8 9,9 12.5,5.5', 'ink');
    pen.shape('defuser-grip', '7,8 9,9 6.5,15 4,14.5', 'ink');
    pen.shape('defuser-grip', '10,8 8,9 10.5,15 13,14.5', 'ink');
    pen.disc('ink', 1.2);
  },
} satisfies Partial<Record<Tile, (pen: TilePen) => void>>;

function number(pen: TilePen, count: number, ink?: Ink): void {
  const outline = numerals[count - 1];
  if (ink === 'white') pen.shape('plain-number', outline, 'ink');
  else if (ink === 'yellow') {
    pen.disc('special-disc', 7.2);
    pen.scaled(0.84, [8.5, 11], () => pen.shape('special-number', outline));
  } else if (ink === 'bloody') {
    pen.scaled(0.9, [8.5, -6], () => {
      pen.shape('blood', outline);
      const [long, short] = drips[count - 1];
      pen.shape('blood', drip(long, 17.8));
      if (short) pen.shape('blood', drip(short, 15.2));
    });
  } else pen.shape(`number-${count}` as ColourRole, outline);
}

export function drawTile(pen: TilePen, tile: Tile): void {
  if (tile === 'covered' || tile === 'flag' || tile === 'question') return raised(pen, tile);
  pen.flat();
  if (tile in pictures) return pictures[tile as keyof typeof pictures](pen);
  const [count, ink] = String(tile).split(' ');
  if (tile !== 0) number(pen, Number(count), ink as Ink | undefined);
}
