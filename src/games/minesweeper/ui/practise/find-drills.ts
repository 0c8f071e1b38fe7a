import { WarmWorkers } from '../../../../platform/workers';
import { withDrills } from '../../solver/drills/deck';
import type { CausedDrill } from '../../solver/drills/drill';
import { changeDeck } from '../../store/drills';
import type { Result } from '../../store/result.svelte';
import type { DrillMaker } from './drills.worker';

/** Apart from the solver's, so that the next game's first click never waits behind it. */
export const drillMaker = new WarmWorkers<DrillMaker>(
  () => new Worker(new URL('./drills.worker.ts', import.meta.url), { type: 'module' }),
);

const searches = new WeakMap<Result, Promise<CausedDrill[]>>();

/** Finds and stores a game's drills, once. It goes on even if the next game has begun. */
export function drillsOf(result: Result, signal: AbortSignal): Promise<CausedDrill[]> {
  const search = searches.get(result) ?? find(result, signal);
  searches.set(result, search);
  return search;
}

async function find({ state }: Result, signal: AbortSignal): Promise<CausedDrill[]> {
  // Lies and specials change what a number proves.
  if (['annoying', 'stages'].includes(state.setUp.kind)) return [];
  const recording = { setUp: state.setUp, log: [...state.moves] };
  const drills = (await drillMaker.run(signal, (maker) => maker.drillsFrom(recording))) ?? [];
  if (drills.length > 0) await changeDeck((deck) => withDrills(deck, drills));
  return drills;
}
