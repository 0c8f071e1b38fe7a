import type { Square } from '../../rules/grid';
import type { Clue } from '../puzzle';
import type { UndecidedPosition } from './undecided-position';
import { boxesOf, graphOf, type LayoutGraph } from './layout-graph';
import { logChoices, weigh, type Counted } from './weigh';

export interface Region extends Counted {
  clues: readonly Clue[];
  squares: readonly Square[];
}

/** What is known, besides the regions. */
interface Known {
  undecided: UndecidedPosition;
  opened: readonly Square[];
  /** How many squares no clue sees. */
  unseen: number;
  /** The logarithm of the number of layouts that a weight of 1 stands for. */
  scale: number;
}

const isUnseen = -0.5;

/** The odds in a position, as it is or as it might turn out. It recounts only what has changed. */
export class Outlook {
  /** In proportion to the number of layouts that fit. */
  readonly weight: number;
  readonly unseenChance: number;

  private constructor(
    readonly known: Known,
    readonly regions: readonly Region[],
    private readonly chances: number[],
  ) {
    const { undecided, unseen, scale } = known;
    const shares = weigh(
      regions,
      { unseen, mines: undecided.mines, scale },
      chances,
      undecided.budget,
    );
    this.weight = shares.weight;
    this.unseenChance = shares.unseenChance;
  }

  /** Gives nothing if the position is too large to look ahead in. */
  static of(undecided: UndecidedPosition): Outlook | undefined {
    const regions: Region[] = [];
    const chances = [...undecided.chances].fill(isUnseen);
    let [unseen, unseenMines] = [undecided.squares.length, undecided.mines];
    for (const boxes of boxesOf(undecided.clues)) {
      const graph = graphOf(boxes, undecided.budget);
      if (!graph) return undefined;
      const squares = squaresOf(graph);
      const clues = undecided.clues.filter((clue) => squares.includes(clue.squares[0]));
      regions.push(regionOf(clues, squares, graph, 0));
      unseen -= squares.length;
      for (const square of squares) unseenMines -= undecided.chances[square];
    }
    const scale = logChoices(unseen, Math.round(unseenMines));
    const outlook = new Outlook({ undecided, opened: [], unseen, scale }, regions, chances);
    return outlook.weight > 0 && outlook.weight < Infinity ? outlook : undefined;
  }

  get layoutCount(): number {
    return Math.round(this.weight * Math.exp(this.known.scale));
  }

  isSeen(square: Square): boolean {
    return this.chances[square] !== isUnseen;
  }

  chanceAt(square: Square): number {
    return this.isSeen(square) ? this.chances[square] : this.unseenChance;
  }

  isUndecided(square: Square): boolean {
    const chance = this.chanceAt(square);
    return chance > 0 && chance < 1;
  }

  /** If these clues were true too. */
  supposing(clues: readonly Clue[]): Outlook | undefined {
    let found: Outlook | undefined;
    this.change(clues, [], undefined, (outlook) => (found = outlook));
    return found;
  }

  /**
   * Visits the outlook for each number that the square could show, or none if it is too tangled to
   * say. They share their odds, so each is good only during its visit.
   */
  forEachOutcome(square: Square, visit: (outlook: Outlook) => void): void {
    const { undecided, opened } = this.known;
    const around = undecided.around(square).filter((near) => !opened.includes(near));
    this.change([], around, square, visit);
  }

  private change(
    added: readonly Clue[],
    watched: Square[],
    opening: Square | undefined,
    visit: (outlook: Outlook) => void,
  ): void {
    const { undecided, opened, unseen, scale } = this.known;
    const touched = [...watched];
    for (const { squares } of added) touched.push(...squares);
    if (opening !== undefined) touched.push(opening);

    const seen = touched.filter((square) => this.isSeen(square));
    const kept: Region[] = [];
    const clues = [...added];
    for (const region of this.regions) {
      if (seen.some((square) => region.squares.includes(square))) clues.push(...region.clues);
      else kept.push(region);
    }
    const left = opening === undefined ? clues : clues.map((clue) => without(clue, opening));
    const graph = graphOf(joined(boxesOf(left, watched)), undecided.budget);
    if (!graph) return;

    const known = {
      undecided,
      opened: opening === undefined ? opened : [...opened, opening],
      unseen:
        unseen - touched.filter((one, n) => !this.isSeen(one) && touched.indexOf(one) === n).length,
      scale,
    };
    const squares = squaresOf(graph);
    const chances = this.chances.slice();
    if (opening !== undefined) chances[opening] = 0;
    undecided.budget.work -= chances.length / 2;
    for (let shows = 0; shows <= watched.length; shows++) {
      if (!graph.ends.some((end) => end.watched === shows)) continue;
      const region = regionOf([...left, { squares: watched, mines: shows }], squares, graph, shows);
      const outlook = new Outlook(known, [...kept, region], chances);
      if (outlook.weight > 0) visit(outlook);
    }
  }
}

/** As `flat`, which is many times slower. */
function joined<Item>(lists: Item[][]): Item[] {
  const all: Item[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

function without(clue: Clue, safe: Square): Clue {
  if (!clue.squares.includes(safe)) return clue;
  return { squares: clue.squares.filter((square) => square !== safe), mines: clue.mines };
}

function squaresOf({ boxes }: LayoutGraph): Square[] {
  return joined(boxes.map(({ squares }) => squares));
}

function regionOf(clues: Clue[], squares: Square[], graph: LayoutGraph, watched: number): Region {
  const ends = graph.ends.filter((end) => end.watched === watched);
  const least = ends.reduce((fewest, { mines }) => Math.min(fewest, mines), Infinity);
  const counts: number[] = [];
  for (const { mines, state } of ends) {
    while (counts.length <= mines - least) counts.push(0);
    counts[mines - least] = graph.ways[state];
  }
  return { clues, squares, graph, watched, least, counts };
}
