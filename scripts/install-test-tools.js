import { installChromium } from './install-chromium.js';
import { installPackages } from './install-packages.js';
import { installSox } from './install-sox.js';

installPackages();
await installChromium();
installSox();
