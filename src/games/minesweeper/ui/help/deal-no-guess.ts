import type { Task } from '../../../../wimp';
import { describeSize } from '../choices/choices';
import type { LiveGame } from '../live-game.svelte';
import { causeOf, solver } from './solver';

/** Finds a board for the click that is waiting, and then makes that click, which starts the clock. */
export async function dealNoGuess(task: Task, live: LiveGame, signal: AbortSignal): Promise<void> {
  const { opening, play } = live;
  const { size } = play.setUp;
  try {
    while (opening && !signal.aborted) {
      let problem = `No board of ${describeSize(size)} was found that needs no guess. Fewer mines would help.`;
      const mines = await solver
        .run(signal, (api) => api.noGuessBoard(size, opening.square))
        .catch((error: unknown) => {
          problem = `A board that needs no guess cannot be made: ${causeOf(error)}.`;
          return undefined;
        });
      const answer = mines || signal.aborted ? undefined : await askWhatNext(task, problem);
      if (answer === 'Try again') continue;
      if (signal.aborted || !(mines ?? answer)) return;
      live.step(
        mines
          ? { type: 'lay', mines }
          : { type: 'choose', rules: { ...play.rules, noGuessing: false } },
      );
      live.opening = undefined;
      return live.move(opening);
    }
  } finally {
    if (live.opening === opening) live.opening = undefined;
  }
}

async function askWhatNext(task: Task, message: string): Promise<string | undefined> {
  return (await task.ask({ message, buttons: ['Ordinary board', 'Try again'] }))?.button;
}
