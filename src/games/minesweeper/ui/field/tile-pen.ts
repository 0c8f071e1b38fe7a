const face = '#c0c0c0';
const shadow = '#808080';

/** Draws on one square, in units of a sixteenth. Corners land on whole pixels, to stay crisp. */
export class TilePen {
  private readonly unit: number;
  private readonly line: number;
  /** Of the part inside the grid lines. */
  private readonly middle: number;

  /** `size` is the side of the square, in device pixels. */
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly size: number,
  ) {
    this.unit = size / 16;
    this.line = Math.max(1, Math.floor(this.unit));
    this.middle = (size + this.line) / 2;
  }

  /** An outline is "x,y" corners, with a bar between separate rings. */
  shape(colour: string, outline: string, edge?: string): void {
    const { pen, unit } = this;
    pen.beginPath();
    for (const ring of outline.split('|')) {
      ring.split(' ').forEach((corner, index) => {
        const [x, y] = corner.split(',').map((units) => Math.round(Number(units) * unit));
        if (index === 0) pen.moveTo(x, y);
        else pen.lineTo(x, y);
      });
      pen.closePath();
    }
    if (edge) {
      Object.assign(pen, { strokeStyle: edge, lineWidth: 2 * this.line, lineJoin: 'round' });
      pen.stroke();
    }
    pen.fillStyle = colour;
    pen.fill('evenodd');
  }

  disc(colour: string, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(this.middle, this.middle, radius * this.unit, 0, 2 * Math.PI);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  raised(): void {
    const bevel = Math.round(2 * this.unit);
    this.box(shadow, 0, 0, this.size);
    this.shape('#fff', '0,0 16,0 0,16');
    this.box(face, bevel, bevel, this.size - 2 * bevel);
  }

  flat(colour = face): void {
    this.box(shadow, 0, 0, this.size);
    this.box(colour, this.line, this.line, this.size - this.line);
  }

  mine(): void {
    const { size, unit, line, middle } = this;
    const across = size - line - 2 * Math.round(1.5 * unit);
    // A spike lies on whole pixels only if it is as odd or even as the mine is wide.
    const spike = line + ((across - line) % 2);
    this.box('#000', middle - across / 2, middle - spike / 2, across, spike);
    this.box('#000', middle - spike / 2, middle - across / 2, spike, across);
    this.cross('#000', 4.4, 1.2);
    this.disc('#000', 4.5);
    this.shape('#fff', '6,6 8,6 8,8 6,8');
  }

  cross(colour: string, reach: number, thickness: number): void {
    const { pen, middle, unit } = this;
    pen.beginPath();
    for (const slope of [unit, -unit]) {
      pen.moveTo(middle - reach * unit, middle - slope * reach);
      pen.lineTo(middle + reach * unit, middle + slope * reach);
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness * unit });
    pen.stroke();
  }

  /** Draws something smaller, about a point. */
  scaled(scale: number, [x, y]: [number, number], draw: () => void): void {
    const shift = (1 - scale) * this.unit;
    this.pen.setTransform(scale, 0, 0, scale, x * shift, y * shift);
    draw();
    this.pen.resetTransform();
  }

  private box(colour: string, x: number, y: number, width: number, height = width): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(x, y, width, height);
  }
}
