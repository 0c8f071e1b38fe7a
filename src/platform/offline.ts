let noticeNewRelease: (() => void) | undefined;

/** Calls the listener when a reload would bring a newer release, even with no network. */
export function onNewRelease(listener: () => void): void {
  noticeNewRelease = listener;
}

/** Has the service worker keep the whole site, once the page has nothing better to do. */
export function workOfflineWhenIdle(): void {
  // Only a built page names its release, and only a secure one has a service worker.
  const { release } = document.documentElement.dataset;
  if (!release || !navigator.serviceWorker) return;
  // Safari has no idle callback.
  (globalThis.requestIdleCallback ?? setTimeout)(() => holdRelease(release));
}

/** The lock lasts as long as the page, and keeps this release's cache from being dropped. */
function holdRelease(release: string): void {
  const name = `diversions ${new URL('.', location.href)} ${release}`;
  navigator.locks
    .request(name, { mode: 'shared' }, () => new Promise(() => followReleases(release)))
    .catch(() => {});
}

function followReleases(release: string): void {
  const workers = navigator.serviceWorker;
  const askForRelease = (): void => workers.controller?.postMessage('release?');
  // With no network these fail, which is no news to the player.
  const check = (): void => {
    if (!document.hidden) workers.ready.then((ready) => ready.update()).catch(() => {});
  };
  workers.register('service-worker.js').catch(() => {});
  workers.onmessage = ({ data }) => data !== release && noticeNewRelease?.();
  workers.oncontrollerchange = askForRelease;
  askForRelease();
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
}
