import type { Annoyances } from './annoying/annoyances';
import type { AnnoyingStep } from './annoying/annoying-rules';
import {
  chordSquares,
  isLaid,
  isOpen,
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
import type { StageStep } from './stages/stage-rules';
import type { Variant } from './variant';

export interface RuleChoices {
  readonly questionMarks: boolean;
  readonly clickChords: boolean;
  /** These change the game itself, so they stay as they stood at the first click. */
  readonly openingStart: boolean;
  readonly flagToWin: boolean;
  readonly noGuessing: boolean;
}

export type SetUp = CommonSetUp &
  (
    | { readonly kind: 'classic' | 'stages' }
    | { readonly kind: 'annoying'; readonly annoyances: Annoyances }
  );

interface CommonSetUp {
  /** For a stage, its number. A user-defined field has none. */
  readonly level?: string;
  readonly size: FieldSize;
  readonly rules: RuleChoices;
  /** The layout may be known beforehand, so the game enters no records. */
  readonly practice?: boolean;
  /** For a replay from a file: what the file calls its rules, if they are not the standard ones. */
  readonly foreignMode?: string;
  /** From a shared link, in milliseconds. */
  readonly timeToBeat?: number;
}

export interface SquareMove {
  readonly type: 'open' | 'chord' | 'mark';
  readonly square: Square;
}

/** What chance decided is a step too, so a game is only appended to, and replays without a generator. */
export type Step =
  | SquareMove
  | { readonly type: 'lay'; readonly mines: readonly Square[] }
  | { readonly type: 'choose'; readonly rules: RuleChoices }
  /** A `tick` only notes the time, so that a crash cannot wind the clock far back. */
  | { readonly type: 'pause' | 'tick' }
  | { readonly type: 'help' | 'takeBack' }
  | { readonly type: 'preset'; readonly open: readonly Square[]; readonly flags: readonly Square[] }
  | StageStep
  | AnnoyingStep;

/** Times are whole milliseconds on the game's own clock. */
export type Move = Step & { readonly time: number };

export type Progress =
  | { readonly phase: 'ready' }
  | { readonly phase: 'playing'; readonly start: number }
  | { readonly phase: 'won' | 'lost'; readonly start: number; readonly end: number };

export type Happening =
  | {
      readonly type: 'opened' | 'exploded' | 'armed' | 'shielded' | 'defused' | 'hidden';
      readonly squares: readonly Square[];
    }
  | { readonly type: 'marked'; readonly square: Square; readonly cover: Mark }
  | { readonly type: 'won' | 'lost' | 'takenBack' | 'jumped' | 'interrupted' };

/** `setUp` and `moves` are the game; the rest follows from them. */
export interface Game {
  readonly setUp: SetUp;
  readonly moves: Move[];
  readonly field: Field;
  readonly variant: Variant;
  rules: RuleChoices;
  progress: Progress;
  wasPaused: boolean;
  wasHelped: boolean;
  firstOpened?: Square;
  /** By the latest move that opened any. */
  lastOpened: readonly Square[];
}

/** The game as it stands after the moves. Fewer moves give an earlier moment. */
export function gameFrom(setUp: SetUp, moves: readonly Move[] = [], variant: Variant = {}): Game {
  const game: Game = {
    setUp,
    moves: [],
    field: coveredField(setUp.size),
    variant,
    rules: setUp.rules,
    progress: { phase: 'ready' },
    wasPaused: false,
    wasHelped: false,
    lastOpened: [],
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

/** Advances the game in place, and says what happened. A finished game can only be taken back. */
export function applyMove(game: Game, move: Move): Happening[] {
  if (move.type === 'takeBack' ? game.progress.phase !== 'lost' : isOver(game)) return [];
  game.moves.push(move);
  switch (move.type) {
    case 'lay':
      layMines(game.field, move.mines);
      return [];
    case 'choose':
      game.rules = chosenNow(game, move.rules);
      return [];
    case 'preset':
      for (const square of move.flags) setCover(game.field, square, 'flag');
      [game.firstOpened] = flood(game.field, move.open);
      return [];
    case 'pause':
      game.wasPaused = true;
      return [];
    case 'help':
      game.wasHelped = true;
      return [];
    case 'takeBack':
      return takeBack(game, move.time);
    case 'mark':
      return mark(game, move.square, move.time);
    case 'open':
      return open(game, [move.square], move.time);
    case 'chord': {
      const squares =
        game.variant.chordSquares?.(game, move.square) ?? chordSquares(game.field, move.square);
      return open(game, squares, move.time);
    }
    default:
      return game.variant.take?.(game, move) ?? [];
  }
}

function chosenNow({ rules, field }: Game, chosen: RuleChoices): RuleChoices {
  const { questionMarks, clickChords } = chosen;
  return isLaid(field) ? { ...rules, questionMarks, clickChords } : chosen;
}

function mark(game: Game, square: Square, time: number): Happening[] {
  const old = game.field.covers[square];
  if (old === 'open' || old === 'shielded') return [];
  const afterFlag = game.rules.questionMarks ? 'question' : 'covered';
  const cover = ({ covered: 'flag', flag: afterFlag, question: 'covered' } as const)[old];
  setCover(game.field, square, cover);
  return [{ type: 'marked', square, cover }, ...winIfCleared(game, time)];
}

function open(game: Game, squares: readonly Square[], time: number): Happening[] {
  const { field, progress } = game;
  const opened: Happening = { type: 'opened', squares: flood(field, squares) };
  if (opened.squares.length === 0) return [];
  game.firstOpened ??= opened.squares[0];
  game.lastOpened = opened.squares;
  const start = progress.phase === 'ready' ? time : progress.start;
  if (progress.phase === 'ready') game.progress = { phase: 'playing', start };
  const extras = game.variant.opened?.(game, opened.squares) ?? [];
  const hit = opened.squares.filter((square) => field.mines.has(square) && isOpen(field, square));
  if (hit.length === 0) return [opened, ...extras, ...winIfCleared(game, time)];
  game.progress = { phase: 'lost', start, end: time };
  return [opened, ...extras, { type: 'exploded', squares: hit }, { type: 'lost' }];
}

/** The clock goes on from where the loss stopped it. */
function takeBack(game: Game, time: number): Happening[] {
  for (const square of game.lastOpened) setCover(game.field, square, 'covered');
  game.progress = { phase: 'playing', start: time - elapsed(game.progress, time) };
  game.wasHelped = true;
  return [{ type: 'takenBack' }];
}

function winIfCleared(game: Game, time: number): Happening[] {
  const { field, progress, rules } = game;
  if (progress.phase !== 'playing' || field.safeLeft > 0) return [];
  if (rules.flagToWin && minesLeft(game) > 0) return [];
  for (const mine of field.mines) if (!isFlagged(field, mine)) setCover(field, mine, 'flag');
  game.progress = { phase: 'won', start: progress.start, end: time };
  return [{ type: 'won' }];
}
