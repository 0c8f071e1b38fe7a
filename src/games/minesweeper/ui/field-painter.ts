import { cornerOf, type Grid, type Square } from '../rules/grid';
import { drawTile, type Tile } from './square-art';

/** Keeps a canvas up to date at one size, drawing only the squares whose picture has changed. */
export class FieldPainter {
  private readonly pen: CanvasRenderingContext2D | null;
  private readonly pictures = new Map<Tile, HTMLCanvasElement>();
  private readonly drawn: (Tile | undefined)[];

  /** `size` is the side of a square, in whole device pixels. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly grid: Grid,
    private readonly size: number,
  ) {
    canvas.width = grid.width * size;
    canvas.height = grid.height * size;
    this.pen = canvas.getContext('2d');
    this.drawn = new Array(grid.width * grid.height).fill(undefined);
  }

  paint(square: Square, tile: Tile): void {
    if (this.drawn[square] === tile) return;
    this.drawn[square] = tile;
    const { x, y } = cornerOf(this.grid, square);
    this.pen?.drawImage(this.pictureOf(tile), x * this.size, y * this.size);
  }

  private pictureOf(tile: Tile): HTMLCanvasElement {
    let picture = this.pictures.get(tile);
    if (!picture) {
      picture = document.createElement('canvas');
      picture.width = picture.height = this.size;
      const pen = picture.getContext('2d');
      if (pen) drawTile(pen, tile, this.size);
      this.pictures.set(tile, picture);
    }
    return picture;
  }
}
