import { findProgram } from './find-program.js';
import { installFromDebian } from './install-from-debian.js';

/** Printed cards are checked with Poppler's PDF tools. Only CI insists on having them. */
export function installPoppler() {
  if (findProgram('pdftoppm', 'pdftoppm.exe')) return;
  console.error('Installing Poppler...');
  if (installFromDebian('poppler-utils')) return;
  console.error(
    'Poppler could not be installed. Install it yourself to run the tests of printing.',
  );
  if (process.env.CI) process.exit(1);
}
