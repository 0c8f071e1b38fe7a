import type { Square } from '../../rules/grid';
import type { Clue } from '../puzzle';
import type { Outlook, Region } from './outlook';

/** Squares whose mines, and whose numbers, have nothing to do with any others. */
export interface Part {
  squares: Square[];
  clues: Clue[];
  mines: number;
  layoutCount: number;
}

/** Each walled-in island that holds a known number of mines, and then all the rest. */
export function partsOf(outlook: Outlook): Part[] {
  const { undecided } = outlook.known;
  const regionAt = new Map<Square, Region>();
  for (const region of outlook.regions)
    for (const square of region.squares) regionAt.set(square, region);

  const parts: Part[] = [];
  const done = new Set<Region | undefined>();
  const rest = { mines: undecided.mines, layoutCount: outlook.layoutCount };
  const onIslands = new Set<Square>();
  for (const start of outlook.regions) {
    if (done.has(start)) continue;
    // Nothing stands for the unseen squares.
    const joined = new Set<Region | undefined>([start]);
    for (const region of joined) {
      done.add(region);
      for (const square of region?.squares ?? [])
        for (const near of undecided.around(square)) joined.add(regionAt.get(near));
    }
    const regions = [...joined];
    if (!regions.every((region): region is Region => region?.counts.length === 1)) continue;
    const island = {
      squares: regions.flatMap(({ squares }) => squares),
      clues: regions.flatMap(({ clues }) => clues),
      mines: regions.reduce((sum, { least }) => sum + least, 0),
      layoutCount: regions.reduce((product, { counts }) => product * counts[0], 1),
    };
    parts.push(island);
    rest.mines -= island.mines;
    rest.layoutCount /= island.layoutCount;
    for (const square of island.squares) onIslands.add(square);
  }

  const unseen = undecided.squares.filter((square) => !regionAt.has(square));
  const squares = [...regionAt.keys(), ...unseen].filter((square) => !onIslands.has(square));
  const clues = undecided.clues.filter((clue) => !onIslands.has(clue.squares[0]));
  return squares.length > 0 ? [...parts, { squares, clues, ...rest }] : parts;
}

/** Every layout of a part, as a 1 or a 0 for each of its squares. Nothing if the work runs out. */
export function layoutsOf(
  { squares, clues, mines }: Part,
  budget: { work: number },
): Uint8Array[] | undefined {
  const counters = [...clues, { squares, mines }].map((clue) => ({
    squares: clue.squares,
    need: clue.mines,
    room: clue.squares.length,
  }));
  const countersAt = squares.map((square) => counters.filter((c) => c.squares.includes(square)));
  const layouts: Uint8Array[] = [];
  const layout = new Uint8Array(squares.length);

  function fillFrom(place: number): void {
    if (place === squares.length) return void layouts.push(layout.slice());
    const here = countersAt[place];
    budget.work -= 4 * here.length;
    for (const counter of here) counter.room--;
    for (let mine = 0; mine <= 1 && budget.work >= 0; mine++) {
      if (!here.every(({ need, room }) => need >= mine && need - mine <= room)) continue;
      layout[place] = mine;
      for (const counter of here) counter.need -= mine;
      fillFrom(place + 1);
      for (const counter of here) counter.need += mine;
    }
    for (const counter of here) counter.room++;
  }

  fillFrom(0);
  return budget.work < 0 ? undefined : layouts;
}
