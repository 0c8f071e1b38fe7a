import { countClick } from './clicks';
import { canOpen, isOpen } from './field';
import { neighbours, squareAt, type Square } from './grid';
import { pendingAction, stepMouse } from './mouse';
import type { Gesture, Input, SquareMove, Timed } from './moves';
import { isOver, type State } from './state';

/** Hovering before the game has begun is not kept, nor is anything after its end. */
export function isWorthKeeping(state: State, input: Input): boolean {
  const isHover = input.type === 'point' && state.mouse === 'idle';
  return !isOver(state) && !(isHover && state.progress.phase === 'ready');
}

/** Keeps the input and counts its click. It changes no square, but gives the move that it asks for. */
export function applyInput(state: State, input: Timed<Input>): SquareMove | undefined {
  if (!isWorthKeeping(state, input)) return undefined;
  const { field, rules, mouse: before } = state;
  state.log.push(input);
  const square = (state.pointer = squareAt(field, input));
  const onOpen = square !== undefined && isOpen(field, square);
  let action = actionOf(state, input);
  const clicksNumber = action === 'open' || input.type === 'fingerFlag';
  if (onOpen && clicksNumber && (input.type === 'key' || rules.clickChords)) action = 'chord';
  countClick(state.clicks, { input, before, action, canMark: square !== undefined && !onOpen });
  state.asked = action === undefined || square === undefined ? undefined : { type: action, square };
  return state.asked;
}

function actionOf(state: State, gesture: Gesture): SquareMove['type'] | undefined {
  switch (gesture.type) {
    case 'press':
    case 'release': {
      const { state: mouse, action } = stepMouse(state.mouse, gesture);
      state.mouse = mouse;
      return action;
    }
    case 'fingerFlag':
      state.mouse = 'idle';
      return 'mark';
    case 'middleClick':
      if (state.mouse === 'middle') state.mouse = 'idle';
      return 'chord';
    case 'cancel':
      state.mouse = 'idle';
      return undefined;
    case 'key':
      return gesture.key === 'open' ? 'open' : 'mark';
    case 'point':
      return undefined;
  }
}

/** Whether letting go now would try to open something. */
export function isPressing(state: State): boolean {
  const { mouse, pointer } = state;
  return pointer !== undefined && pendingAction(mouse) !== undefined && !isOver(state);
}

export function pressedSquares(state: State): Square[] {
  const { mouse, pointer } = state;
  if (pointer === undefined || !isPressing(state)) return [];
  const { field, rules } = state;
  const chords = pendingAction(mouse) === 'chord' || (rules.clickChords && isOpen(field, pointer));
  const squares = chords ? [pointer, ...neighbours(field, pointer)] : [pointer];
  return squares.filter((square) => canOpen(field, square));
}
