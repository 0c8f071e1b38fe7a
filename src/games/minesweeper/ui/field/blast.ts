import { after } from '../../../../platform/clock';
import { cornerOf, type Grid, type Square } from '../../rules/grid';

/** However big the field, the blast crosses it in this many steps. */
const steps = 12;
const stepTime = 60;
/** How many steps a mine burns for. */
const burning = 2;

/** The mines of a lost game going off, in rings about the one that was hit. It changes only what is drawn. */
export class Blast {
  private readonly stepOf = new Map<Square, number>();
  private step = 0;

  constructor(grid: Grid, hit: Square, mines: readonly Square[]) {
    const centre = cornerOf(grid, hit);
    const distances = mines.map((mine) => {
      const { x, y } = cornerOf(grid, mine);
      return Math.hypot(x - centre.x, y - centre.y);
    });
    const reach = distances.reduce((most, distance) => Math.max(most, distance), 1);
    mines.forEach((mine, n) => this.stepOf.set(mine, Math.ceil((steps * distances[n]) / reach)));
  }

  /** Nothing, once the square has its final look. */
  tileOf(square: Square): 'covered' | 'goingOff' | undefined {
    const step = this.stepOf.get(square);
    if (step === undefined) return undefined;
    return step > this.step ? 'covered' : 'goingOff';
  }

  /** Mines that have yet to settle. */
  get squares(): Square[] {
    return [...this.stepOf.keys()];
  }

  spread(signal: AbortSignal, redraw: (squares: Square[]) => void): void {
    if (this.stepOf.size === 0) return;
    after(stepTime, signal, () => {
      this.step++;
      const reached = [...this.stepOf].filter(([, step]) => step <= this.step);
      for (const [mine, step] of reached) if (step + burning <= this.step) this.stepOf.delete(mine);
      redraw(reached.map(([mine]) => mine));
      this.spread(signal, redraw);
    });
  }
}
