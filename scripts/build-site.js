import { join } from 'node:path';
import { projectRoot } from './run-program.js';

/** Builds quietly, and gives the folder. Vite is loaded late, as it may only just be installed. */
export async function buildSite() {
  const { build } = await import('vite');
  await build({ root: projectRoot, logLevel: 'warn' });
  return join(projectRoot, 'dist');
}
