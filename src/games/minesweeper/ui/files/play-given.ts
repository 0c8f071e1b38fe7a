import type { Recording } from '../../rules/moves';
import type { Table } from '../table.svelte';

/** Plays a board that came from elsewhere, with the player's own handling. It asks before it replaces a game. */
export async function playGiven(table: Table, { setUp, log }: Recording): Promise<void> {
  const { task, choices } = table;
  await table.playKind(setUp.kind);
  if (table.mode.kind !== setUp.kind) return;
  const question = 'This game is not finished. Give it up, and play the new board?';
  const { progress, moves } = table.game.play;
  // A board that came part-open can be flagged before its clock starts.
  const isUnderWay =
    progress.phase === 'playing' ||
    (progress.phase === 'ready' && moves.some(({ type }) => type === 'mark'));
  if (isUnderWay && !(await task.confirm(question, 'Give up'))) return;
  const { questionMarks, clickChords } = choices.current;
  table.start({ setUp: { ...setUp, rules: { ...setUp.rules, questionMarks, clickChords } }, log });
}
