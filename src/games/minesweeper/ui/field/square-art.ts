import type { Look } from '../../rules/look';

/** A square's look, or how it is drawn while it is held down. */
export type Tile = Look | 'pressedQuestion';

const face = '#c0c0c0';
const shadow = '#808080';

/** Outlines on a grid of 16 by 16 units: "x,y" corners, with a bar between separate rings. */
const numerals = [
  ['#0000ff', '7,3 10,3 10,11 12,11 12,13 5,13 5,11 7,11 7,7 5,7 5,5.5'],
  [
    '#007000',
    '4,6 4,4.5 5.5,3 11.5,3 13,4.5 13,7.5 7.5,11 13,11 13,13 4,13 4,10 10,6.5 10,5 7,5 7,6',
  ],
  [
    '#e00000',
    '4,3 11.5,3 13,4.5 13,7 12,8 13,9 13,11.5 11.5,13 4,13 4,11 10,11 10,9 6,9 6,7 10,7 10,5 4,5',
  ],
  ['#000080', '5,3 8,3 6.5,8 9,8 9,3 12,3 12,8 13,8 13,10 12,10 12,13 9,13 9,10 3.5,10 3.5,8'],
  ['#800000', '4,3 13,3 13,5 7,5 7,7 11.5,7 13,8.5 13,11.5 11.5,13 4,13 4,11 10,11 10,9 4,9'],
  [
    '#007878',
    '5.5,3 12,3 12,5 7,5 7,7 11.5,7 13,8.5 13,11.5 11.5,13 5.5,13 4,11.5 4,4.5|7,9 10,9 10,11 7,11',
  ],
  ['#000000', '4,3 13,3 13,6 9.5,13 6.5,13 10,6 10,5 4,5'],
  [
    '#606060',
    '5.5,3 11.5,3 13,4.5 13,7 12,8 13,9 13,11.5 11.5,13 5.5,13 4,11.5 4,9 5,8 4,7 4,4.5|' +
      '7,5 10,5 10,7 7,7|7,9 10,9 10,11 7,11',
  ],
];

const questionMark =
  '5,6 5,4 6,3 10,3 11,4 11,7 9,8.5 9,10 7,10 7,8 9,6.5 9,5 7,5 7,6|7,11 9,11 9,13 7,13';

/** Draws one square, `size` device pixels across. Corners land on whole pixels, to stay crisp. */
export function drawTile(pen: CanvasRenderingContext2D, tile: Tile, size: number): void {
  const unit = size / 16;
  const line = Math.max(1, Math.floor(unit));

  function shape(colour: string, outline: string): void {
    pen.beginPath();
    for (const ring of outline.split('|')) {
      ring.split(' ').forEach((corner, index) => {
        const [x, y] = corner.split(',').map((units) => Math.round(Number(units) * unit));
        if (index === 0) pen.moveTo(x, y);
        else pen.lineTo(x, y);
      });
    }
    pen.fillStyle = colour;
    pen.fill('evenodd');
  }

  function box(colour: string, x: number, y: number, width: number, height = width): void {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, height);
  }

  function raised(): void {
    const bevel = Math.round(2 * unit);
    box(shadow, 0, 0, size);
    shape('#fff', '0,0 16,0 0,16');
    box(face, bevel, bevel, size - 2 * bevel);
  }

  function flat(colour = face): void {
    box(shadow, 0, 0, size);
    box(colour, line, line, size - line);
  }

  function mine(): void {
    const inset = Math.round(1.5 * unit);
    const across = size - line - 2 * inset;
    const middle = (size + line) / 2;
    // A spike lies on whole pixels only if it is as odd or even as the mine is wide.
    const spike = line + ((across - line) % 2);
    box('#000', middle - across / 2, middle - spike / 2, across, spike);
    box('#000', middle - spike / 2, middle - across / 2, spike, across);
    cross('#000', 4.4 * unit, 1.2 * unit);
    pen.beginPath();
    pen.arc(middle, middle, 4.5 * unit, 0, 2 * Math.PI);
    pen.fill();
    shape('#fff', '6,6 8,6 8,8 6,8');
  }

  function cross(colour: string, reach: number, thickness: number): void {
    const middle = (size + line) / 2;
    pen.beginPath();
    for (const slope of [1, -1]) {
      pen.moveTo(middle - reach, middle - slope * reach);
      pen.lineTo(middle + reach, middle + slope * reach);
    }
    pen.strokeStyle = colour;
    pen.lineWidth = thickness;
    pen.stroke();
  }

  switch (tile) {
    case 'covered':
      return raised();
    case 'flag':
      raised();
      shape('#000', '9,7 10.4,7 10.4,10.6 13,12 13,13.4 6,13.4 6,12 9,10.6');
      return shape('#f00', '10.4,2.6 10.4,9.4 9,9.4 2.6,6 9,2.6');
    case 'question':
      raised();
      return shape('#000', questionMark);
    case 'pressedQuestion':
      flat();
      return shape('#000', questionMark);
    case 'mine':
      flat();
      return mine();
    case 'exploded':
      flat('#f00');
      // The flash tells it from the other mines without relying on colour.
      shape(
        '#ff0',
        '5,1 8.5,3 12,1 12.5,4.5 16,5 14,8.5 16,12 12.5,12.5 12,16 8.5,14 5,16 4.5,12.5 1,12 3,8.5 1,5 4.5,4.5',
      );
      return mine();
    case 'wrongFlag':
      flat();
      mine();
      return cross('#f00', 6 * unit, 1.7 * unit);
    case 0:
      return flat();
    default:
      flat();
      return shape(numerals[tile - 1][0], numerals[tile - 1][1]);
  }
}
