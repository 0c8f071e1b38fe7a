import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { runNpm, runProgram } from './run-program.js';

function installFromDebian() {
  // Ubuntu's package of the same name is only a pointer to a snap.
  const system = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  if (process.getuid?.() !== 0 || !/^ID=debian$/m.test(system)) return false;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  runProgram('apt-get', 'update', '-qq');
  return runProgram('apt-get', 'install', '-qq', '--no-install-recommends', 'chromium');
}

export async function installChromium() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  console.error('Installing Chromium...');
  if (installFromDebian() || runNpm('exec', '--', 'playwright', 'install', 'chromium')) return;
  console.error(
    'Chromium could not be installed. Install it yourself, or set CHROMIUM to its path.',
  );
  process.exit(1);
}
