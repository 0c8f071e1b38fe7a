import { findProgram } from './find-program.js';

/** The Chromium to drive, or undefined to use Playwright's own. */
export function findChromium() {
  return process.env.CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');
}

/**
 * For the tests. Chromium's headless shell has the same engine, but builds no browser window round
 * each page. Playwright's own Chromium is such a shell too.
 */
export function testChromiumOptions(...moreArgs) {
  const options = chromiumOptions();
  return {
    ...options,
    executablePath: findHeadlessShell() ?? options.executablePath,
    // Where there is no graphics card, imitating one is slower than doing without.
    args: [...options.args, '--disable-gpu', ...moreArgs],
  };
}

export function findHeadlessShell() {
  return process.env.CHROMIUM || findProgram('chromium-headless-shell');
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
