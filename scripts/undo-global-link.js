import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { projectRoot } from './run-program.js';

/**
 * To install from git, npm runs `npm install` in a temporary clone. That inherits --global, and so
 * replaces the destination folder with a link to the clone, which is about to be deleted. This puts
 * the folder back. What was in it is lost, which is why package.json bundles its dependency.
 */
export function undoGlobalLink() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !basename(projectRoot).startsWith('git-clone')) return;
  const destination = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(destination) || !lstatSync(destination).isSymbolicLink()) return;
  if (realpathSync(destination) !== projectRoot) return;
  unlinkSync(destination);
  mkdirSync(destination);
}
