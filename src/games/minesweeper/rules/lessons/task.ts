import { isFlagged, isOpen } from '../field';
import type { Square } from '../grid';
import type { Scene } from '../scene';
import { isOver, type State } from '../state';

/** One board of a lesson, and what is asked on it. */
export interface Task extends Scene {
  /**
   * `find`: open `toOpen` and flag `toFlag`. `chord`: the same, opening only with chords.
   * `clear`: win. `guess`: open one of the safest squares, whatever comes of it.
   */
  readonly goal: 'find' | 'chord' | 'clear' | 'guess';
  readonly toOpen: readonly Square[];
  readonly toFlag: readonly Square[];
  /** The mine counter is on show, so it is evidence too. */
  readonly counts: boolean;
  /** The numbers that its words speak of. */
  readonly lit: readonly Square[];
  /** As it was drawn, a letter for each square. */
  readonly letters: string;
}

/**
 * The rows of a drawing have spaces between them. A digit is an open square and `F` a flagged mine.
 * `S` is a safe square to open and `M` a mine to flag. Other safe squares are `-`, and mines `*`.
 */
export function task(
  drawing: string,
  { goal = 'find', counts = false, lit = [] }: Partial<Pick<Task, 'goal' | 'counts' | 'lit'>> = {},
): Task {
  const rows = drawing.split(' ');
  const letters = rows.join('');
  const where = (wanted: RegExp): Square[] =>
    [...letters.matchAll(wanted)].map(({ index }) => index);
  return {
    width: rows[0].length,
    height: rows.length,
    mines: where(/[*MF]/g),
    open: where(/\d/g),
    flags: where(/F/g),
    toOpen: where(goal === 'clear' ? /-/g : /S/g),
    toFlag: where(/M/g),
    goal,
    counts,
    lit,
    letters,
  };
}

/** What is asked for and not yet done. */
export function stillToDo(
  { toOpen, toFlag }: Task,
  { field }: State,
): { toOpen: Square[]; toFlag: Square[] } {
  return {
    toOpen: toOpen.filter((square) => !isOpen(field, square)),
    toFlag: toFlag.filter((square) => !isFlagged(field, square)),
  };
}

export function isDone(task: Task, state: State): boolean {
  if (task.goal === 'guess') return state.lastOpened.length > 0;
  const { toOpen, toFlag } = stillToDo(task, state);
  return isOver(state) || toOpen.length + toFlag.length === 0;
}
