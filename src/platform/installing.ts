import { t } from '../lib/words';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;
let installed = false;

/** The browser makes its offer only once, soon after the page loads. */
export function listenForInstalling(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallOffer;
  });
  addEventListener('appinstalled', () => (installed = true));
}

/** Why Install is shaded, if it is. */
export function whyCannotInstall(): string | undefined {
  if (!globalThis.isSecureContext) return t('Installing needs an https address.');
  if (installed || matchMedia('(display-mode: standalone)').matches) {
    return t('It is already installed.');
  }
  if (!offer) return t("If it is not installed yet, use the browser's own menu.");
  return undefined;
}

/** Has the browser ask the player. An offer can be used only once. */
export async function install(): Promise<void> {
  const taken = offer;
  offer = undefined;
  await taken?.prompt();
}
