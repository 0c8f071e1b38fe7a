import {
  chordSquares,
  coveredField,
  flood,
  isFlagged,
  layMines,
  setCover,
  type Field,
  type Mark,
} from './field';
import type { Square } from './grid';
import type { FieldSize } from './levels';

/** The choices that change what input does. */
export interface RuleChoices {
  readonly questionMarks: boolean;
  readonly clickChords: boolean;
}

export interface SetUp {
  readonly size: FieldSize;
  readonly rules: RuleChoices;
}

export interface SquareMove {
  readonly type: 'open' | 'chord' | 'mark';
  readonly square: Square;
}

/**
 * What chance decided is a move too, so a game is only ever appended to, and replays without a
 * generator. Times are milliseconds from any fixed moment.
 */
export type Move = { readonly time: number } & (
  | SquareMove
  | { readonly type: 'lay'; readonly mines: readonly Square[] }
  | { readonly type: 'choose'; readonly rules: RuleChoices }
);

export type Progress =
  | { readonly phase: 'ready' }
  | { readonly phase: 'playing'; readonly start: number }
  | { readonly phase: 'won' | 'lost'; readonly start: number; readonly end: number };

export type Happening =
  | { readonly type: 'opened' | 'exploded'; readonly squares: readonly Square[] }
  | { readonly type: 'marked'; readonly square: Square; readonly cover: Mark }
  | { readonly type: 'won' | 'lost' };

/** `setUp` and `moves` are the game; the rest follows from them. */
export interface Game {
  readonly setUp: SetUp;
  readonly moves: Move[];
  readonly field: Field;
  rules: RuleChoices;
  progress: Progress;
}

/** The game as it stands after the moves. Fewer moves give an earlier moment. */
export function gameFrom(setUp: SetUp, moves: readonly Move[] = []): Game {
  const game: Game = {
    setUp,
    moves: [],
    field: coveredField(setUp.size),
    rules: setUp.rules,
    progress: { phase: 'ready' },
  };
  for (const move of moves) applyMove(game, move);
  return game;
}

export function isOver({ progress }: Game): boolean {
  return progress.phase === 'won' || progress.phase === 'lost';
}

export function minesLeft({ field }: Game): number {
  return field.mineCount - field.flagCount;
}

/** Milliseconds since the first square was opened, stopping at the result. */
export function elapsed(progress: Progress, time: number): number {
  if (progress.phase === 'ready') return 0;
  return (progress.phase === 'playing' ? time : progress.end) - progress.start;
}

/** Advances the game in place, and says what happened. A finished game takes no more moves. */
export function applyMove(game: Game, move: Move): Happening[] {
  if (isOver(game)) return [];
  game.moves.push(move);
  switch (move.type) {
    case 'lay':
      layMines(game.field, move.mines);
      return [];
    case 'choose':
      game.rules = move.rules;
      return [];
    case 'mark':
      return mark(game, move.square);
    case 'open':
      return open(game, [move.square], move.time);
    case 'chord':
      return open(game, chordSquares(game.field, move.square), move.time);
  }
}

function mark({ field, rules }: Game, square: Square): Happening[] {
  const old = field.covers[square];
  if (old === 'open') return [];
  const afterFlag = rules.questionMarks ? 'question' : 'covered';
  const cover = ({ covered: 'flag', flag: afterFlag, question: 'covered' } as const)[old];
  setCover(field, square, cover);
  return [{ type: 'marked', square, cover }];
}

function open(game: Game, squares: readonly Square[], time: number): Happening[] {
  const { field, progress } = game;
  const opened: Happening = { type: 'opened', squares: flood(field, squares) };
  if (opened.squares.length === 0) return [];
  const start = progress.phase === 'ready' ? time : progress.start;
  const hit = opened.squares.filter((square) => field.mines.has(square));
  if (hit.length > 0) {
    game.progress = { phase: 'lost', start, end: time };
    return [opened, { type: 'exploded', squares: hit }, { type: 'lost' }];
  }
  if (field.safeLeft === 0) {
    for (const mine of field.mines) if (!isFlagged(field, mine)) setCover(field, mine, 'flag');
    game.progress = { phase: 'won', start, end: time };
    return [opened, { type: 'won' }];
  }
  if (progress.phase === 'ready') game.progress = { phase: 'playing', start };
  return [opened];
}
