import { Journal } from '../../../platform/journal';
import { fitsItsField, moveSchema, setUpSchema } from '../formats/recording';
import type { Move, Recording, Timed } from '../rules/moves';
import { kinds, type Kind, type SetUp } from '../rules/set-up';
import type { State } from '../rules/state';

const format = {
  kind: 'minesweeper-game',
  description: 'games of Minesweeper',
  version: 1,
  head: setUpSchema,
  entry: moveSchema,
};

/** The latest game of each kind, finished or not. */
export const journals = Object.fromEntries(
  kinds.map((kind) => [kind, new Journal(format, kind)]),
) as Record<Kind, Journal<SetUp, Timed<Move>>>;

export function saveGame({ setUp, log }: State): Promise<void> {
  return journals[setUp.kind].keep(setUp, log);
}

export function loadGame(kind: Kind): Promise<Recording | undefined> {
  return journals[kind].read((setUp, log) => {
    if (setUp.kind !== kind || !fitsItsField({ setUp, log }))
      throw new RangeError('It does not fit its field.');
    return { setUp, log };
  });
}
