import { findProgram } from './find-program.js';
import { installFromDebian } from './install-from-debian.js';

function findFirefox() {
  return process.env.FIREFOX || findProgram('firefox-esr', 'firefox', 'firefox.exe');
}

/** Gives the path of Firefox, which is installed first if there is none. */
export function installFirefox() {
  if (!findFirefox()) {
    console.error('Installing Firefox...');
    installFromDebian('firefox-esr');
  }
  const path = findFirefox();
  if (path) return path;
  throw new Error(
    'Firefox could not be installed. Install it yourself, or set FIREFOX to its path.',
  );
}
