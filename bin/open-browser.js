import { spawn } from 'node:child_process';

/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const openers = { darwin: ['open'], win32: ['rundll32', 'url.dll,FileProtocolHandler'] };

/**
 * Resolves to whether it worked. Some openers only answer once the browser is closed.
 * @param {string} address
 * @returns {Promise<boolean>}
 */
export function openBrowser(address) {
  const [program, ...args] = openers[process.platform] ?? ['xdg-open'];
  // Detached, so that stopping the server does not close the browser.
  const opener = spawn(program, [...args, address], { stdio: 'ignore', detached: true });
  return new Promise((resolve) => {
    opener.on('error', () => resolve(false));
    opener.on('exit', (status) => resolve(status === 0));
  });
}
