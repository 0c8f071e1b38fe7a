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

/** A reason to follow "It is shaded: ". */
export function whyCannotInstall(): string | undefined {
  if (!globalThis.isSecureContext) return 'installing needs an https address.';
  if (installed || matchMedia('(display-mode: standalone)').matches) {
    return 'it is already installed.';
  }
  if (!offer) return "if it is not installed yet, use the browser's own menu.";
  return undefined;
}

/** Has the browser ask the player. An offer can be used only once. */
export async function install(): Promise<void> {
  const taken = offer;
  offer = undefined;
  await taken?.prompt();
}
