import { t } from '../../../../lib/words';

/** Each has three stages, of one size. */
export const worlds = ['meadow', 'seaside', 'moon'] as const;
export type World = (typeof worlds)[number];

export const stagesPerWorld = 3;

/** Stages are numbered from 1. */
export function worldOf(stage: number): World {
  return worlds[Math.floor((stage - 1) / stagesPerWorld)];
}

export function worldName(world: World): string {
  return t('{world, select, meadow {Meadow} seaside {Seaside} other {Moon}}', { world });
}
