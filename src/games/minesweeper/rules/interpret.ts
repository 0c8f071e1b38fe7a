import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { canOpen, isLaid } from './field';
import { isWorthKeeping } from './input';
import { placeMines, safeStart } from './layout';
import { isInput, type FieldMove, type Input, type Move, type SquareMove } from './moves';
import { isOver, type State } from './state';

/** The moves that come of an input, or of a move on a square. Each is applied before the next is made. */
export function* interpret(
  state: State,
  input: Input | SquareMove,
  random: RandomGenerator,
): Generator<Move> {
  if (!isInput(input)) return yield* withChance(state, input, random);
  if (!isWorthKeeping(state, input)) return;
  yield input;
  if (state.asked && !awaitsNoGuessBoard(state, state.asked))
    yield* withChance(state, state.asked, random);
}

/** Such a board takes too long to find here, so the view lays it and then makes the move. */
export function awaitsNoGuessBoard(state: State, move: SquareMove): boolean {
  return state.rules.noGuessing && needsDeal(state, move);
}

/** A player's move, and whatever chance adds. The first opening has the field dealt around it. */
function* withChance(
  state: State,
  move: SquareMove,
  random: RandomGenerator,
): Generator<FieldMove> {
  const { field, variant, lastOpened } = state;
  if (variant.popUp || isOver(state)) return;
  const instead = variant.before?.(state, move, random);
  if (instead) return yield instead;
  if (needsDeal(state, move)) {
    const safe = safeStart(field, move.square, state.rules.openingStart);
    yield* (
      variant.deal?.(state, move.square, random) ?? [
        { type: 'lay', mines: placeMines(field, safe, random) },
      ]
    );
  }
  yield move;
  if (state.lastOpened !== lastOpened && !isOver(state))
    yield* variant.after?.(state, state.lastOpened, random) ?? [];
}

function needsDeal({ field }: State, move: SquareMove): boolean {
  return !isLaid(field) && move.type === 'open' && canOpen(field, move.square);
}
