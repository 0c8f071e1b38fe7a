import { Journal } from '../../../platform/journal';
import { entrySchema, isSound, setUpSchema } from '../formats/recording';
import type { SetUp } from '../rules/game';
import type { Entry, Play, Recording } from '../rules/play';
import { kinds, type Kind } from '../rules/variant';

const format = {
  kind: 'minesweeper-game',
  description: 'games of Minesweeper',
  version: 1,
  head: setUpSchema,
  entry: entrySchema,
};

/** The latest game of each kind, finished or not. */
export const journals = Object.fromEntries(
  kinds.map((kind) => [kind, new Journal(format, kind)]),
) as Record<Kind, Journal<SetUp, Entry>>;

export function saveGame({ game: { setUp }, log }: Play): Promise<void> {
  return journals[setUp.kind].keep(setUp, log);
}

export function loadGame(kind: Kind): Promise<Recording | undefined> {
  return journals[kind].read((setUp, log) => {
    if (setUp.kind !== kind || !isSound({ setUp, log }))
      throw new RangeError('It does not fit its field.');
    return { setUp, log };
  });
}
