import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { countClick, noClicks, type Clicks } from './clicks';
import { canOpen, isLaid, isOpen } from './field';
import { applyMove, gameFrom, isOver } from './game';
import type { Game, Happening, Move, SetUp, SquareMove, Step } from './game';
import { neighbours, squareAt, type Point, type Square } from './grid';
import { placeMines, safeStart } from './layout';
import { pendingAction, stepMouse, type ButtonChange, type MouseState } from './mouse';
import type { Variant } from './variant';

/**
 * What the player did, before any rule is applied. A finger presses as the left button does, and
 * ends with a release to open or with `fingerFlag`. `point` is the pointer or the focus moving.
 */
export type Gesture =
  | ButtonChange
  | { readonly type: 'point' | 'fingerFlag' | 'cancel' }
  | { readonly type: 'key'; readonly key: 'open' | 'flag' };

export type Input = Gesture & Point & { readonly time: number };

/** Inputs, each followed by the moves that came of it. Only inputs have a position. */
export type Entry = Input | Move;

/** All that is stored of a game: enough to resume it, or to watch it again. */
export interface Recording {
  readonly setUp: SetUp;
  readonly log: readonly Entry[];
}

/** A game with the hand that is playing it. */
export interface Play {
  readonly game: Game;
  /** Everything done up to the result, useless clicks included, but not hovering beforehand. */
  readonly log: Entry[];
  readonly clicks: Clicks;
  mouse: MouseState;
  pointer: Square | undefined;
}

export function isInput(entry: Entry): entry is Input {
  return 'x' in entry;
}

export function playFrom({ setUp, log }: Recording, variant?: Variant): Play {
  const play: Play = {
    game: gameFrom(setUp, [], variant),
    log: [],
    clicks: noClicks(),
    mouse: 'idle',
    pointer: undefined,
  };
  for (const entry of log) redo(play, entry);
  return play;
}

/** Takes one entry of a recording. An input makes no move here, as its moves come next. */
export function redo(play: Play, entry: Entry): Happening[] {
  if (!isInput(entry)) return record(play, entry);
  interpret(play, entry);
  return [];
}

/** Keeps the input, and gives the move that it asks for, if any. */
export function interpret(play: Play, input: Input): SquareMove | undefined {
  const { field, rules, progress } = play.game;
  if (isOver(play.game)) return undefined;
  const before = play.mouse;
  if (progress.phase !== 'ready' || before !== 'idle' || input.type !== 'point')
    play.log.push(input);
  const square = (play.pointer = squareAt(field, input));
  const onOpen = square !== undefined && isOpen(field, square);
  let action = actionOf(play, input);
  const clicksNumber = action === 'open' || input.type === 'fingerFlag';
  if (onOpen && clicksNumber && (input.type === 'key' || rules.clickChords)) action = 'chord';
  countClick(play.clicks, { input, before, action, canMark: square !== undefined && !onOpen });
  return action === undefined || square === undefined ? undefined : { type: action, square };
}

function actionOf(play: Play, gesture: Gesture): SquareMove['type'] | undefined {
  switch (gesture.type) {
    case 'press':
    case 'release': {
      const { state, action } = stepMouse(play.mouse, gesture);
      play.mouse = state;
      return action;
    }
    case 'fingerFlag':
      play.mouse = 'idle';
      return 'mark';
    case 'cancel':
      play.mouse = 'idle';
      return undefined;
    case 'key':
      return gesture.key === 'open' ? 'open' : 'mark';
    case 'point':
      return undefined;
  }
}

/** Applies a move, and keeps it. */
export function record(play: Play, move: Move): Happening[] {
  const { moves } = play.game;
  const happenings = applyMove(play.game, move);
  if (moves.at(-1) === move) play.log.push(move);
  // A button that was still down at the loss came up unseen.
  if (move.type === 'takeBack') play.mouse = 'idle';
  return happenings;
}

/** Makes a player's move, and whatever chance adds. The first opening has the field dealt around it. */
export function makeMove(
  play: Play,
  move: SquareMove,
  time: number,
  random: RandomGenerator,
): Happening[] {
  const { game } = play;
  const { field, variant } = game;
  const take = (steps: Step[]): Happening[] =>
    steps.flatMap((step) => record(play, { ...step, time }));
  if (variant.waiting) return [];
  const instead = variant.before?.(game, move, random);
  if (instead) return take([instead]);
  if (needsDeal(game, move)) {
    const safe = safeStart(field, move.square, game.rules.openingStart);
    take(
      variant.deal?.(game, move.square, random) ?? [
        { type: 'lay', mines: placeMines(field, safe, random) },
      ],
    );
  }
  const happenings = take([move]);
  const [first] = happenings;
  if (first?.type !== 'opened' || isOver(game)) return happenings;
  return [...happenings, ...take(variant.after?.(game, first.squares, random) ?? [])];
}

export function needsDeal({ field }: Game, move: SquareMove): boolean {
  return !isLaid(field) && move.type === 'open' && canOpen(field, move.square);
}

/** The same layout from the start, as a game that enters no records. */
export function againRecording({ setUp, rules, moves }: Game): Recording {
  const dealt = moves.filter(({ type }) => ['lay', 'place', 'lie', 'preset'].includes(type));
  return {
    setUp: { ...setUp, rules: { ...rules, noGuessing: false }, practice: true },
    log: dealt.map((move) => ({ ...move, time: 0 })),
  };
}

/** Whether letting go now would try to open something. */
export function isPressing({ game, mouse, pointer }: Play): boolean {
  return pointer !== undefined && pendingAction(mouse) !== undefined && !isOver(game);
}

export function pressedSquares(play: Play): Square[] {
  const { game, mouse, pointer } = play;
  if (pointer === undefined || !isPressing(play)) return [];
  const { field, rules } = game;
  const chords = pendingAction(mouse) === 'chord' || (rules.clickChords && isOpen(field, pointer));
  const squares = chords ? [pointer, ...neighbours(field, pointer)] : [pointer];
  return squares.filter((square) => canOpen(field, square));
}
