import type { Task } from '../../../../wimp';
import { describeSize } from '../choices/choices';
import type { LiveGame } from '../live-game.svelte';
import { solver } from './solver';

/** Finds a board for the click that is waiting, and then makes that click, which starts the clock. */
export async function dealNoGuess(task: Task, live: LiveGame, signal: AbortSignal): Promise<void> {
  const { opening, play } = live;
  const { size } = play.game.setUp;
  try {
    while (opening && !signal.aborted) {
      const mines = await solver.run(signal, (api) => api.noGuessBoard(size, opening.square));
      const answer =
        mines || signal.aborted ? undefined : await askWhatNext(task, describeSize(size));
      if (answer === 'Try again') continue;
      if (signal.aborted || !(mines ?? answer)) return;
      live.step(
        mines
          ? { type: 'lay', mines }
          : { type: 'choose', rules: { ...play.game.rules, noGuessing: false } },
      );
      live.opening = undefined;
      return live.move(opening);
    }
  } finally {
    if (live.opening === opening) live.opening = undefined;
  }
}

async function askWhatNext(task: Task, size: string): Promise<string | undefined> {
  const message = `No board of ${size} was found that needs no guess. Fewer mines would help.`;
  return (await task.ask({ message, buttons: ['Ordinary board', 'Try again'] }))?.button;
}
