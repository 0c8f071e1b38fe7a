import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = resolve(fileURLToPath(new URL('..', import.meta.url)));

/** Says whether it succeeded. Output goes to stderr, as scripts read the stdout of `npm pack`. */
export function runProgram(program, ...args) {
  const stdio = ['ignore', process.stderr, process.stderr];
  return spawnSync(program, args, { cwd: projectRoot, stdio }).status === 0;
}

export function runNpm(...args) {
  // On Windows, npm is a batch file, which cannot be started directly.
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js')
    ? runProgram(process.execPath, script, ...args)
    : runProgram('npm', ...args);
}
