import { tick } from 'svelte';
import { isLaid } from '../../rules/field';
import { isOver } from '../../rules/state';
import { causeOf, solver } from '../help/solver';
import type { LiveGame } from '../live-game.svelte';
import type { Table } from '../table.svelte';

const costOfHelp = 'A game in which you take any help enters no best times.';

export function whyNoHelp({ game }: Table): string | undefined {
  void game.progress;
  return isOver(game.play) ? 'the game is over.' : undefined;
}

export function whyUndealt({ game }: Table): string | undefined {
  return isLaid(game.play.field) ? undefined : 'the mines are not laid until the first click.';
}

/** Before the mines are laid, a hint gives nothing away. */
export async function askForHint(table: Table): Promise<void> {
  const { game } = table;
  if (whyNoHelp(table) || !game.isRunning) return;
  if (!isLaid(game.play.field) || (await acceptsSolver(table))) game.hintPresses++;
}

export async function toggleOdds(table: Table): Promise<void> {
  const { game } = table;
  game.showsOdds = !game.showsOdds && (await acceptsSolver(table));
}

export async function takeBack(table: Table): Promise<void> {
  const { game } = table;
  const warning = 'The loss stands, and a game that goes on from here enters no best times.';
  if (!(await agreesOnce(table, warning, 'Take back'))) return;
  game.step({ type: 'takeBack' });
  // The button that had the focus has gone.
  await tick();
  table.task.window('main')?.takeFocus();
}

/** Marks the game as helped, unless the player, who is told why and what that costs, declines. */
export async function acceptsHelp(
  { task, choices }: Table,
  game: LiveGame,
  why: string,
): Promise<boolean> {
  if (game.play.wasHelped) return true;
  if (!(await task.confirm(`${why}${costOfHelp}`, 'Count as help'))) return false;
  void choices.save({ knowsOfHelp: true });
  game.step({ type: 'help' });
  return true;
}

/** The game is marked as helped only once the solver is there to help. */
async function acceptsSolver(table: Table): Promise<boolean> {
  const { game, task } = table;
  if (game.play.wasHelped) return true;
  if (!(await agreesOnce(table, costOfHelp, 'Take help'))) return false;
  try {
    await solver.run(task.signal, (api) => api.isReady());
  } catch (error) {
    void task.report(`No help can be given: ${causeOf(error)}. This game is not marked as helped.`);
    return false;
  }
  if (task.signal.aborted || isOver(game.play)) return false;
  if (!game.play.wasHelped) game.step({ type: 'help' });
  return true;
}

/** A player who has taken help before is not asked again. */
async function agreesOnce(
  { game, choices, task }: Table,
  warning: string,
  button: string,
): Promise<boolean> {
  if (game.play.wasHelped || choices.current.knowsOfHelp) return true;
  if (!(await task.confirm(warning, button))) return false;
  void choices.save({ knowsOfHelp: true });
  return true;
}
