import { t } from '../../../../lib/words';
import type { Task } from '../../../../wimp';
import { PlayedGame } from '../session/played-game.svelte';
import { causeOf, solver } from './solver';

/** Finds a board for the click that is waiting, and then makes that click, which starts the clock. */
export async function dealNoGuess(
  task: Task,
  played: PlayedGame,
  signal: AbortSignal,
): Promise<void> {
  const { opening, live } = played;
  const { size } = live.setUp;
  try {
    while (opening && !signal.aborted) {
      let problem = t(
        'No board of {width} by {height} squares with {mineCount, plural, one {# mine} other {# mines}} was found that needs no guess. Fewer mines would help.',
        { ...size },
      );
      const mines = await solver
        .run(signal, (api) => api.noGuessBoard(size, opening.square))
        .catch((error: unknown) => {
          problem = t('A board that needs no guess cannot be made: {cause}.', {
            cause: causeOf(error),
          });
          return undefined;
        });
      const answer = mines || signal.aborted ? undefined : await askWhatNext(task, problem);
      if (answer === t('Try again')) continue;
      if (signal.aborted || !(mines ?? answer)) return;
      live.make([
        mines
          ? { type: 'lay', mines }
          : { type: 'choose', rules: { ...live.state.rules, noGuessing: false } },
      ]);
      played.opening = undefined;
      return live.take(opening);
    }
  } finally {
    if (played.opening === opening) played.opening = undefined;
  }
}

async function askWhatNext(task: Task, message: string): Promise<string | undefined> {
  return (await task.ask({ message, buttons: [t('Ordinary board'), t('Try again')] }))?.button;
}
