import { buildSite } from './build-site.js';
import { installPackages } from './install-packages.js';
import { projectRoot } from './run-program.js';
import { undoGlobalLink } from './undo-global-link.js';

// npm runs this before packing the project or installing it from git, which need the built site,
// but also after fetching a checkout's own packages, which does not.
const { npm_command, npm_config_global, npm_config_local_prefix, _PACOTE_NO_PREPARE_ } =
  process.env;
const isFetchingForGitInstall = Boolean(_PACOTE_NO_PREPARE_);
const isFetchingForCheckout =
  ['ci', 'install'].includes(npm_command) &&
  npm_config_local_prefix === projectRoot &&
  npm_config_global !== 'true';

if (!isFetchingForGitInstall && !isFetchingForCheckout) {
  undoGlobalLink();
  installPackages();
  await buildSite();
}
