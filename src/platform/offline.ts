import { onStorageProblem } from './storage/database';

let noticeNewRelease: (() => void) | undefined;

/** Calls the listener when a reload would bring a newer release, even with no network. */
export function onNewRelease(listener: () => unknown): void {
  noticeNewRelease = listener;
}

const languages: string[] = [];

/** The worker keeps these languages, and answers with its release. */
const reportToWorker = (): void => navigator.serviceWorker?.controller?.postMessage({ languages });

/** Only the languages that have been used are kept for playing offline. */
export function keepLanguageOffline(tag: string): void {
  if (languages.includes(tag)) return;
  languages.push(tag);
  reportToWorker();
}

/** Has the service worker keep the whole site, once the page is idle. */
export function workOfflineWhenIdle(): void {
  // Only a built page names its release, and only a secure one has a service worker.
  const { release } = document.documentElement.dataset;
  if (!release || !navigator.serviceWorker) return;
  // Safari has no idle callback.
  (globalThis.requestIdleCallback ?? setTimeout)(() => holdRelease(release));
}

/** The lock lasts as long as the page, and keeps this release's cache from being dropped. */
function holdRelease(release: string): void {
  // eslint-disable-next-line player/no-bare-words -- the service worker knows the lock by this
  const name = `diversions ${new URL('.', location.href)} ${release}`;
  navigator.locks
    .request(name, { mode: 'shared' }, () => new Promise(() => followReleases(release)))
    .catch(() => {});
}

function followReleases(release: string): void {
  const workers = navigator.serviceWorker;
  // Registering again brings back a worker that was cleared with the site's data. With no network
  // these fail, which needs no message.
  const register = (): Promise<ServiceWorkerRegistration> => workers.register('service-worker.js');
  const check = (): void => {
    if (!document.hidden)
      register()
        .then((registered) => registered.update())
        .catch(() => {});
  };
  register().catch(() => {});
  onStorageProblem(({ type }) => type === 'cleared' && check());
  workers.onmessage = ({ data }) => data !== release && noticeNewRelease?.();
  workers.oncontrollerchange = reportToWorker;
  reportToWorker();
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
}
