import { allSquares, cornerOf, type Square } from '../rules/grid';
import type { FieldView } from './field-view';
import { drawTile, type Tile } from './square-art';

/** Keeps a canvas up to date at one size, drawing only the squares whose picture has changed. */
export class FieldPainter {
  private readonly pen: CanvasRenderingContext2D | null;
  private readonly pictures = new Map<Tile, HTMLCanvasElement>();
  private drawn: Tile[] = [];

  /** `size` is the side of a square, in whole device pixels. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly view: FieldView,
    private readonly size: number,
  ) {
    canvas.width = view.grid.width * size;
    canvas.height = view.grid.height * size;
    this.pen = canvas.getContext('2d');
    this.paintAfresh();
  }

  paintAfresh(): void {
    this.pictures.clear();
    this.drawn = [];
    this.paint(allSquares(this.view.grid));
  }

  paint(squares: readonly Square[]): void {
    for (const square of squares) {
      const tile = this.tileOf(square);
      if (this.drawn[square] === tile) continue;
      this.drawn[square] = tile;
      const { x, y } = cornerOf(this.view.grid, square);
      this.pen?.drawImage(this.pictureOf(tile), x * this.size, y * this.size);
    }
  }

  private tileOf(square: Square): Tile {
    const look = this.view.lookOf(square);
    if (!this.view.isPressed(square)) return look;
    return look === 'question' ? 'pressedQuestion' : 0;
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
