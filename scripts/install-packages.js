import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, runNpm } from './run-program.js';

const readJson = (path) => JSON.parse(readFileSync(join(projectRoot, path), 'utf8'));

function isUpToDate() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, locked]) => {
    if (folder === '' || locked.optional) return true;
    const manifest = join(folder, 'package.json');
    return existsSync(join(projectRoot, manifest)) && readJson(manifest).version === locked.version;
  });
}

/** Brings node_modules into line with the lock file, unless it already is. */
export function installPackages() {
  if (isUpToDate()) return;
  console.error('Installing packages...');
  // An outer npm hands down its own settings, such as --global and --omit=dev.
  const here = ['--global=false', '--location=project', '--dry-run=false', '--include=dev'];
  if (runNpm('ci', ...here, '--prefix', projectRoot, '--ignore-scripts', '--no-audit', '--no-fund'))
    return;
  console.error('The packages could not be installed. See the messages from npm above.');
  process.exit(1);
}
