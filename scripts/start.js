import { buildSite } from './build-site.js';
import { installPackages } from './install-packages.js';

installPackages();
const { runCommand } = await import('../bin/command.js');
await runCommand(process.argv.slice(2), buildSite);
