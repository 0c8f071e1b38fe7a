import { installChromium } from './install-chromium.js';
import { installPackages } from './install-packages.js';

installPackages();
await installChromium();
