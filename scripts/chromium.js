import { findProgram } from './find-program.js';

/** The Chromium to drive, or undefined to use Playwright's own. */
export function findChromium() {
  return process.env.CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');
}

export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    // Players see scroll bars, which Playwright would hide.
    ignoreDefaultArgs: ['--hide-scrollbars'],
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  };
}
