import { existsSync } from 'node:fs';
import { findChromium, findHeadlessShell } from './chromium.js';
import { installFromDebian } from './install-from-debian.js';
import { runNpm } from './run-program.js';

export async function installChromium() {
  if (findHeadlessShell()) return;
  if (installFromDebian('chromium', 'chromium-headless-shell') || findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  console.error('Installing Chromium...');
  if (runNpm('exec', '--', 'playwright', 'install', 'chromium')) return;
  console.error(
    'Chromium could not be installed. Install it yourself, or set CHROMIUM to its path.',
  );
  process.exit(1);
}
