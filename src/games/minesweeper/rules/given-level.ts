import { annoyingLevelIds, annoyingLevels } from './annoying/annoyances';
import { levelIds, levels, type Level } from './levels';
import type { SetUp } from './set-up';

/** Files and links give a size and no level, except for a stage. */
export function levelOfGiven({ kind, level, size }: SetUp): string | undefined {
  const fits = (id: Level): boolean => {
    const { width, height, mineCount } = levels[id].size;
    return size.width === width && size.height === height && size.mineCount === mineCount;
  };
  if (kind === 'annoying') return annoyingLevelIds.find((id) => fits(annoyingLevels[id]));
  return kind === 'classic' ? levelIds.find(fits) : level;
}
