import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.DIVERSIONS_TEST_DATA;

/** Other people's files are not in the repository, so tests that need them skip without them. */
export const noRealFiles = !folder;

export const realPath = (...path) => join(folder, ...path);
export const realBytes = (...path) => new Uint8Array(readFileSync(realPath(...path)));
export const realJson = (...path) => JSON.parse(readFileSync(realPath(...path), 'utf8'));
