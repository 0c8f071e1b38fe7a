import type { SeenPosition } from '../../formats/boards/mine';
import { FormatError } from '../../formats/errors';
import { plainRules } from '../../formats/layout';
import { stateOf } from '../../rules/apply';
import { setCover } from '../../rules/field';
import { positionOf } from '../../solver/position-of';
import { ImpossibleError } from '../../solver/puzzle';
import { ShownPlay } from '../field/shown-play.svelte';
import { solver } from '../help/solver';
import type { Table } from '../table.svelte';
import PositionWindow from './PositionWindow.svelte';

/** A field with numbers but no mines, which can be studied and not played. */
class StillGame extends ShownPlay {
  take(): void {}

  time(): number {
    return 0;
  }
}

export async function openPosition(
  table: Table,
  { width, height, mineCount, numbers, flags }: SeenPosition,
): Promise<void> {
  const { task } = table;
  const play = stateOf({
    setUp: { kind: 'classic', size: { width, height, mineCount }, rules: plainRules },
    log: [],
  });
  const { field } = play;
  for (const square of flags) setCover(field, square, 'flag');
  for (const [square, number] of numbers) {
    setCover(field, square, 'open');
    field.numbers[square] = number;
  }
  play.progress = { phase: 'playing', start: 0 };
  await solver
    .run(task.signal, (api) => api.odds(positionOf(play)))
    .catch((error: Error) => {
      // An error loses its class on the way from a worker.
      throw error.message === new ImpossibleError().message
        ? new FormatError(error.message)
        : error;
    });

  const game = new StillGame(play);
  game.showsOdds = true;
  task.window('position')?.close();
  task.openWindow({
    id: 'position',
    kind: 'document',
    transient: true,
    title: 'Position',
    help: 'This position does not say where its mines are, so it can be studied but not played.',
    content: PositionWindow,
    props: { game, table },
  });
}
