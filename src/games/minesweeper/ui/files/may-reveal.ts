import { isOver, type State } from '../../rules/state';
import { acceptsHelp } from '../classic/ask-for-help';
import type { Table } from '../table.svelte';

/** The file or link shows where the mines are, which helps with a game that is not over. */
export async function mayReveal(table: Table, play: State): Promise<boolean> {
  const live = table.liveGames.find((game) => game.play === play);
  return (
    !live ||
    isOver(play) ||
    acceptsHelp(table, live, 'Saving or sharing an unfinished board counts as help. ')
  );
}
