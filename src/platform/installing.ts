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

export function isInstalled(): boolean {
  return installed || matchMedia('(display-mode: standalone)').matches;
}

/** Some browsers install only from their own menu, and none does over plain http. */
export function canInstall(): boolean {
  return offer !== undefined;
}

/** Has the browser ask the player. An offer can be used only once. */
export async function install(): Promise<void> {
  const taken = offer;
  offer = undefined;
  await taken?.prompt();
}
