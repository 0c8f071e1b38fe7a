import { WarmWorkers } from '../../../../platform/workers';
import type { Solver } from './solver.worker';

export const solver = new WarmWorkers<Solver>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);
