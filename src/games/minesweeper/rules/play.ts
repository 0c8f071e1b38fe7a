import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { canOpen, isLaid, isOpen } from './field';
import {
  applyMove,
  gameFrom,
  isOver,
  type Game,
  type Happening,
  type SetUp,
  type SquareMove,
} from './game';
import { neighbours, squareAt, type Point, type Square } from './grid';
import { placeMines } from './layout';
import { pendingAction, stepMouse, type ButtonChange, type MouseState } from './mouse';

/**
 * What the player did, before any rule is applied. A finger presses and releases as the left
 * button does, and `hold` is its long press. `point` is the pointer or the keyboard focus moving.
 */
export type Gesture =
  | ButtonChange
  | { readonly type: 'point' | 'hold' | 'cancel' }
  | { readonly type: 'key'; readonly key: 'open' | 'flag' };

export type Input = Gesture & Point & { readonly time: number };

/** A game with the hand that is playing it. */
export interface Play {
  readonly game: Game;
  /** Everything done up to the result, useless clicks included, but not hovering beforehand. */
  readonly inputs: Input[];
  mouse: MouseState;
  pointer: Square | undefined;
}

export function startPlay(setUp: SetUp): Play {
  return { game: gameFrom(setUp), inputs: [], mouse: 'idle', pointer: undefined };
}

/** Keeps the input, and gives the move that it asks for, if any. */
export function interpret(play: Play, input: Input): SquareMove | undefined {
  if (isOver(play.game)) return undefined;
  const waiting = play.game.progress.phase === 'ready' && play.mouse === 'idle';
  if (!waiting || input.type !== 'point') play.inputs.push(input);
  const square = (play.pointer = squareAt(play.game.field, input));
  const action = actionOf(play, input);
  if (action === undefined || square === undefined) return undefined;
  const clickChords = input.type === 'key' || play.game.rules.clickChords;
  const chords = action === 'open' && clickChords && isOpen(play.game.field, square);
  return { type: chords ? 'chord' : action, square };
}

function actionOf(play: Play, gesture: Gesture): SquareMove['type'] | undefined {
  switch (gesture.type) {
    case 'press':
    case 'release': {
      const { state, action } = stepMouse(play.mouse, gesture);
      play.mouse = state;
      return action;
    }
    case 'hold':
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

/** Makes a player's move. The first square to be opened has the mines laid around it. */
export function makeMove(
  game: Game,
  move: SquareMove,
  time: number,
  random: RandomGenerator,
): Happening[] {
  const { field } = game;
  if (!isLaid(field) && move.type === 'open' && canOpen(field, move.square)) {
    applyMove(game, { type: 'lay', mines: placeMines(field, [move.square], random), time });
  }
  return applyMove(game, { ...move, time });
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
