import { LiveGame, type Session, type ViewProps } from '../../../../kit';
import type { Recording } from '../../rules/moves';
import type { RuleTypes } from '../../rules/rules';
import { slotOf } from '../../rules/set-up';
import { declaredChoices, type ChosenForMinesweeper } from '../../store/choices';
import { MoveSounds } from './move-sounds';
import { Pages } from './pages.svelte';

export interface MinesweeperTypes extends RuleTypes {
  choices: typeof declaredChoices;
  own: { pages: Pages; sounds: MoveSounds };
}

export type MinesweeperSession = Session<MinesweeperTypes>;
export type MinesweeperGame = LiveGame<MinesweeperTypes>;
export type GameProps = ViewProps<MinesweeperTypes>;

/** Keeps these choices, and starts a game with them. */
export function playWith(
  session: MinesweeperSession,
  values: Partial<ChosenForMinesweeper>,
): Promise<void> {
  return session.newGame(() => void session.choices.save(values));
}

/** Plays a board that is already dealt, in place of the game of its kind. */
export function playDealt(session: MinesweeperSession, { setUp, log }: Recording): Promise<void> {
  return session.task.use(() => session.start({ setUp, moves: log }, slotOf(setUp)));
}
