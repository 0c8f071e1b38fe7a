import { readFileSync } from 'node:fs';
import { CommandError } from './command-error.js';
import { openBrowser } from './open-browser.js';
import { readOptions, usage } from './options.js';
import { addressesOf, serve } from './serve.js';

/**
 * @param {string[]} args
 * @param {() => string | Promise<string>} prepareSite Gives the folder to serve. It is only called
 *   once the arguments are accepted.
 */
export async function runCommand(args, prepareSite) {
  try {
    const options = readOptions(args);
    if (options.help) console.log(usage);
    else if (options.version) console.log(version());
    else await serveDesktop(await prepareSite(), options);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    console.error(`diversions: ${error.message}`);
    process.exitCode = 1;
  }
}

function version() {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
}

/**
 * @param {string} folder
 * @param {import('./options.js').Options} options
 */
async function serveDesktop(folder, { host, port, open }) {
  const server = await serve(folder, host, port);
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  const [here, ...elsewhere] = addressesOf(host, bound);
  console.log(`Diversions is at ${here}`);
  for (const address of elsewhere) console.log(`On other devices, use ${address}`);
  console.log('Press Ctrl+C to stop.');
  if (open && !(await openBrowser(here))) {
    console.error(`No browser could be started. Open ${here} yourself.`);
  }
}
