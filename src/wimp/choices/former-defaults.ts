import type { Chosen, Declared } from './choice';

/**
 * The values to store for choices whose default has changed, where none is stored yet. They are
 * stored before anything is played, so traces of play without them were left by an earlier release.
 */
export function settledDefaults<D extends Declared>(
  declared: D,
  stored: Partial<Chosen<D>> | undefined,
  hasPlayed: boolean,
): Partial<Chosen<D>> {
  const isReturning = hasPlayed || stored !== undefined;
  const settled = Object.entries(declared)
    .filter(([key, { former }]) => former !== undefined && stored?.[key] === undefined)
    .map(([key, { former, initial }]) => [key, isReturning ? former : initial]);
  return Object.fromEntries(settled) as Partial<Chosen<D>>;
}
