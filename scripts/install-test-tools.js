import { installChromium } from './install-chromium.js';
import { installPackages } from './install-packages.js';
import { installPoppler } from './install-poppler.js';
import { installSox } from './install-sox.js';

installPackages();
await installChromium();
installSox();
installPoppler();
