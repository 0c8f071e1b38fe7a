import { existsSync, readFileSync } from 'node:fs';
import { runProgram } from './run-program.js';

/** Says whether it succeeded, which it can only as root on Debian itself. */
export function installFromDebian(...packages) {
  // Some of Ubuntu's packages, such as Chromium, are only pointers to snaps.
  const system = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  if (process.getuid?.() !== 0 || !/^ID=debian$/m.test(system)) return false;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  runProgram('apt-get', 'update', '-qq');
  return runProgram('apt-get', 'install', '-qq', '--no-install-recommends', ...packages);
}
