// Keeps each release in a cache of its own. docs/offline.md tells the whole story.
export {};

/** From scripts/offline-plugin.js. The files are all but the page and each language's catalog. */
declare const RELEASE: { id: string; files: string[]; catalogs: Record<string, string[]> };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: Lasting;
  activate: Lasting;
  message: Lasting & {
    data: { languages?: string[] };
    source: { postMessage(release: string): void };
  };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

/** TypeScript's own types for workers cannot be used alongside those for pages. */
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

const { scope } = self.registration;
/** Other copies of the site may share this origin. A page's lock has the name of its cache. */
const prefix = `diversions ${scope} `;
const cacheName = prefix + RELEASE.id;
/** Few enough to leave the line free for a game that is being opened. */
const FETCHES_AT_ONCE = 3;

const withoutQuery = (address: string): string => address.replace(/[?#].*/, '');
const isPage = (address: string): boolean =>
  [scope, `${scope}index.html`].includes(withoutQuery(address));

async function download(address: string): Promise<Response> {
  // An asset is named after its content, so any copy of it will do.
  const isAsset = address.startsWith(`${scope}assets/`);
  const response =
    (isAsset && (await caches.match(address, { ignoreVary: true }))) ||
    (await fetch(address, { cache: isAsset ? 'default' : 'no-cache', priority: 'low' }));
  // Some hosts answer for a missing file with the page.
  const isHtml = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || (isHtml && address !== scope)) throw new Error(`${address} is missing`);
  return response;
}

/** Those whose catalog any release has kept. */
async function languagesUsed(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return Object.keys(RELEASE.catalogs).filter((tag) =>
    kept.flat().some(({ url }) => url.startsWith(`${scope}assets/language.${tag}.`)),
  );
}

async function keepFiles(files: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const waiting = files.map((file) => new URL(file, scope).href).values();
  const work = async (): Promise<void> => {
    for (const address of waiting) await cache.put(address, await download(address));
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
}

const catalogsOf = (languages: string[]): string[] =>
  languages.flatMap((tag) => RELEASE.catalogs[tag] ?? []);

/** All or nothing: if this fails, the release in use stays, and the browser tries again later. */
async function keepRelease(): Promise<void> {
  const page = await download(scope);
  if (!(await page.clone().text()).includes(RELEASE.id)) {
    throw new Error('The page belongs to another release');
  }
  await keepFiles([...RELEASE.files, ...catalogsOf(await languagesUsed())]);
  await (await caches.open(cacheName)).put(scope, page);
}

async function dropUnusedReleases(): Promise<void> {
  const names = await caches.keys();
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const { held = [] } = await navigator.locks.query();
  const locks = held.filter(({ name }) => name?.startsWith(prefix));
  // A page that has only just opened has not yet said which release it uses.
  const isStarting = clients.filter(({ url }) => isPage(url)).length > locks.length;
  if (isStarting || self.registration.installing || self.registration.waiting) return;
  const used = [cacheName, ...locks.map(({ name }) => name)];
  const unused = names.filter((name) => name.startsWith(prefix) && !used.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const address = isPage(request.url) ? scope : withoutQuery(request.url);
  const kept = async (): Promise<Response | undefined> =>
    (await caches.match(address, { cacheName, ignoreVary: true })) ??
    (address === scope ? undefined : caches.match(address, { ignoreVary: true }));
  return (await kept().catch(() => undefined)) ?? fetch(request);
}

// Taking over at once harms no open page, as the files of its own release are still served.
self.addEventListener('install', (event) => {
  event.waitUntil(keepRelease().then(() => self.skipWaiting()));
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  event.source.postMessage(RELEASE.id);
  event.waitUntil(keepFiles(catalogsOf(event.data.languages ?? [])).finally(dropUnusedReleases));
});
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(answer(event.request));
});
