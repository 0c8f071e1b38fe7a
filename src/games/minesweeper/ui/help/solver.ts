import { WarmWorkers } from '../../../../platform/workers';
import type { Solver } from './solver.worker';
import type { VariantSolver } from './variant-solver.worker';

export const solver = new WarmWorkers<Solver>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);

/** For Stages and Annoying, so that neither solver waits for the other's code. */
export const variantSolver = new WarmWorkers<VariantSolver>(
  () => new Worker(new URL('./variant-solver.worker.ts', import.meta.url), { type: 'module' }),
);

/** For the middle of a sentence. The usual cause is that the worker could not be fetched. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}
