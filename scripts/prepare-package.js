import { buildSite } from './build-site.js';
import { installPackages } from './install-packages.js';
import { projectRoot } from './run-program.js';

// npm runs this before packing the project or installing it from git, which need the built site,
// but also after fetching the checkout's own packages, which does not.
const { npm_command, npm_config_global, npm_config_local_prefix } = process.env;
const onlyFetchingPackages =
  ['ci', 'install'].includes(npm_command) &&
  npm_config_local_prefix === projectRoot &&
  npm_config_global !== 'true';

if (!onlyFetchingPackages) {
  installPackages();
  await buildSite();
}
