import { playedGame } from '../session/played-game.svelte';
import type { MinesweeperGame, MinesweeperSession } from '../session/session';

/** A finished game keeps its name when another player takes over. */
export async function playerIn(
  session: MinesweeperSession,
  game: MinesweeperGame,
): Promise<string> {
  const { result } = playedGame(game);
  await result?.recalled;
  return result?.player ?? session.choices.current.playerName;
}

/** Opens the game on show in the viewer. */
export async function watchAgain(session: MinesweeperSession): Promise<void> {
  const { game, task } = session;
  if (!game) return;
  const recording = { setUp: game.state.setUp, log: [...game.state.log] };
  const player = await playerIn(session, game);
  await task.use(async () => (await import('./open-replays')).watch(session, recording, player));
}
