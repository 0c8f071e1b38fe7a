import { tick } from 'svelte';
import { isLaid } from '../../rules/field';
import { isOver } from '../../rules/game';
import type { Table } from '../table.svelte';

export function whyNoHelp({ game }: Table): string | undefined {
  void game.progress;
  return isOver(game.play.game) ? 'the game is over.' : undefined;
}

export function whyUndealt({ game }: Table): string | undefined {
  return isLaid(game.play.game.field) ? undefined : 'the mines are not laid until the first click.';
}

/** Before the mines are laid, a hint gives nothing away. */
export async function askForHint(table: Table): Promise<void> {
  const { game } = table;
  if (whyNoHelp(table) || !game.isRunning) return;
  if (!isLaid(game.play.game.field) || (await acceptsHelp(table))) game.hintPresses++;
}

export async function toggleOdds(table: Table): Promise<void> {
  const { game } = table;
  game.showsOdds = !game.showsOdds && (await acceptsHelp(table));
}

export async function takeBack(table: Table): Promise<void> {
  const { game } = table;
  if (!(await acceptsHelp(table))) return;
  game.step({ type: 'takeBack' });
  // The button that had the focus has gone.
  await tick();
  table.task.window('main')?.takeFocus();
}

/** Marks the game as helped, unless the player, who is told once what that costs, thinks better of it. */
export async function acceptsHelp(table: Table, game = table.game, why = ''): Promise<boolean> {
  const { choices, task } = table;
  if (!game.play.game.wasHelped && (why || !choices.current.knowsOfHelp)) {
    if (!(await task.confirm(`${why}A game in which you take any help enters no best times.`)))
      return false;
    void choices.save({ knowsOfHelp: true });
  }
  if (!game.play.game.wasHelped) game.step({ type: 'help' });
  return true;
}
