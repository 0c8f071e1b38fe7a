import { existsSync, readdirSync } from 'node:fs';
import { findProgram } from './find-program.js';
import { installFromDebian } from './install-from-debian.js';

const packages = [
  'webkit2gtk-driver',
  'xvfb',
  'libgl1-mesa-dri',
  'gstreamer1.0-plugins-base',
  'gstreamer1.0-plugins-good',
];

/** WebKitGTK keeps its browser off PATH, in a folder named for the processor. */
function findMiniBrowser() {
  const processors = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return processors.map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
}

function findWebKit() {
  const paths = {
    browser: process.env.WEBKIT || findMiniBrowser(),
    driver: findProgram('WebKitWebDriver'),
    display: findProgram('Xvfb'),
  };
  return Object.values(paths).every(Boolean) ? paths : undefined;
}

/** Gives the paths of WebKit, its driver and a display, which are installed first if need be. */
export function installWebKit() {
  if (!findWebKit()) {
    console.error('Installing WebKit...');
    installFromDebian(...packages);
  }
  const paths = findWebKit();
  if (paths) return paths;
  throw new Error(
    'WebKit could not be installed. Put WebKitWebDriver and Xvfb on PATH, and set WEBKIT to the path of MiniBrowser.',
  );
}
