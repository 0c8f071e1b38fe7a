import { LiveGame } from '../../../../kit';
import { t } from '../../../../lib/words';
import type { SeenPosition } from '../../formats/boards/mine';
import { FormatError } from '../../formats/errors';
import { plainRules } from '../../formats/layout';
import { setCover } from '../../rules/field';
import { minesweeperRules } from '../../rules/rules';
import { positionOf } from '../../solver/position-of';
import { ShownGame } from '../field/shown-game.svelte';
import { causeOf, isImpossible, solver } from '../help/solver';
import type { MinesweeperSession } from '../session/session';
import PositionWindow from './PositionWindow.svelte';

/** A field with numbers but no mines, which can be studied and not played. */
export async function openPosition(
  session: MinesweeperSession,
  { width, height, mineCount, numbers, flags }: SeenPosition,
): Promise<void> {
  const { task } = session;
  const live = new LiveGame(minesweeperRules, {
    setUp: { kind: 'classic', size: { width, height, mineCount }, rules: plainRules },
    moves: [],
  });
  const { state } = live;
  const { field } = state;
  for (const square of flags) setCover(field, square, 'flag');
  for (const [square, number] of numbers) {
    setCover(field, square, 'open');
    field.numbers[square] = number;
  }
  state.progress = { phase: 'playing', start: 0 };
  await solver
    .run(task.signal, (api) => api.odds(positionOf(state)))
    .catch((error: unknown) => {
      throw isImpossible(error) ? new FormatError(causeOf(error)) : error;
    });

  const game = new ShownGame(live);
  game.showsOdds = true;
  task.window('position')?.close();
  task.openWindow({
    id: 'position',
    kind: 'document',
    transient: true,
    title: () => t('Position', {}, 'state of a board'),
    help: () =>
      t('This position does not say where its mines are, so it can be studied but not played.'),
    content: PositionWindow,
    props: {
      game,
      choices: session.choices,
      onface: () => task.use(() => session.open('classic')),
    },
  });
}
