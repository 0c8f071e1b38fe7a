import { findProgram } from './find-program.js';
import { installFromDebian } from './install-from-debian.js';

/** The sound decoders are tested against sox. Only CI insists on having it. */
export function installSox() {
  if (findProgram('sox', 'sox.exe')) return;
  console.error('Installing sox...');
  if (installFromDebian('sox')) return;
  console.error('sox could not be installed. Install it yourself to run the tests that need it.');
  if (process.env.CI) process.exit(1);
}
