import type { Square } from '../../rules/grid';
import type { FieldView, Note, Patch } from './field-view';
import type { Palette } from './palette';
import { squaresOf } from './patches';
import type { Tile } from './square-art';
import { tilePicture } from './tile-picture';

interface Block extends Patch {
  pen: CanvasRenderingContext2D | null;
  drawn: (Tile | string)[];
}

/** Keeps canvases up to date at one size, drawing only the squares whose picture has changed. */
export class FieldPainter {
  private readonly pictures = new Map<Tile | string, HTMLCanvasElement>();
  private readonly blocks = new Set<Block>();

  /** `size` is the side of a square, in whole device pixels. */
  constructor(
    private readonly view: FieldView,
    private readonly size: number,
    private readonly palette: Palette,
  ) {}

  /** Gives a canvas a patch of the field, until the signal aborts. */
  cover(canvas: HTMLCanvasElement, patch: Patch, signal: AbortSignal): void {
    canvas.width = patch.width * this.size;
    canvas.height = patch.height * this.size;
    const block: Block = { ...patch, pen: canvas.getContext('2d'), drawn: [] };
    const paintAll = (): void => this.paintOn(block, squaresOf(this.view.grid, patch));
    // A phone that is short of memory empties the canvas of a tab in the background.
    const restored = (): void => {
      this.pictures.clear();
      block.drawn = [];
      paintAll();
    };
    canvas.addEventListener('contextrestored', restored, { signal });
    this.blocks.add(block);
    signal.addEventListener('abort', () => this.blocks.delete(block));
    paintAll();
  }

  paint(squares: readonly Square[]): void {
    for (const block of this.blocks) this.paintOn(block, squares);
  }

  private paintOn(block: Block, squares: readonly Square[]): void {
    const across = this.view.grid.width;
    for (const square of squares) {
      const x = (square % across) - block.x;
      const y = Math.floor(square / across) - block.y;
      if (x < 0 || y < 0 || x >= block.width || y >= block.height) continue;
      const tile = this.view.tileOf(square);
      const note = this.view.noteOf(square);
      const key = note ? `${tile} ${note.key}` : tile;
      if (block.drawn[y * block.width + x] === key) continue;
      block.drawn[y * block.width + x] = key;
      block.pen?.drawImage(
        this.pictures.get(key) ?? this.draw(key, tile, note),
        x * this.size,
        y * this.size,
      );
    }
  }

  private draw(key: Tile | string, tile: Tile, note: Note | undefined): HTMLCanvasElement {
    const picture = tilePicture(tile, this.size, this.palette, note);
    this.pictures.set(key, picture);
    return picture;
  }
}
