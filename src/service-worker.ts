// Keeps each release in a cache of its own. docs/offline.md tells the whole story.
export {};

/** From scripts/offline-plugin.js. */
declare const RELEASE: {
  id: string;
  /** All but the page, the catalogs and the voice lists. */
  files: string[];
  core: string[];
  games: Record<string, { start: string; files: string[] }>;
  catalogs: Record<string, string[]>;
  voiceLists: string[];
};

/** What a page has used. `used` holds the addresses that it has fetched. */
interface Report {
  languages?: string[];
  used?: string[];
  usedDesktop?: boolean;
}

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: Lasting;
  activate: Lasting;
  message: Lasting & {
    data: Report;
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

/** What each part of the copy needs. An empty entry in the cache notes that a part is wanted. */
const parts: Record<string, string[]> = {
  core: RELEASE.core,
  desktop: RELEASE.files,
  ...Object.fromEntries(Object.entries(RELEASE.games).map(([id, { files }]) => [id, files])),
};
const noteOf = (part: string): string => `${scope}wanted/${part}`;

const withoutQuery = (address: string): string => address.replace(/[?#].*/, '');
const isPage = (address: string): boolean =>
  [scope, `${scope}index.html`].includes(withoutQuery(address));

async function download(address: string): Promise<Response> {
  // An asset is named after its content, so any copy of it will do.
  const isAsset = address.startsWith(`${scope}assets/`);
  const response =
    (isAsset && (await caches.match(address, { ignoreVary: true }))) ||
    (await fetch(address, { cache: isAsset ? 'force-cache' : 'no-cache', priority: 'low' }));
  // Some hosts answer for a missing file with the page.
  const isHtml = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || (isHtml && address !== scope)) throw new Error(`${address} is missing`);
  return response;
}

async function addressesIn(name: string): Promise<string[]> {
  return (await (await caches.open(name)).keys()).map(({ url }) => url);
}

/** What the caches of every release hold. One with a page and no notes holds a whole site. */
async function keptBefore(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return (await Promise.all(names.map(addressesIn))).flatMap((kept) =>
    kept.includes(scope) && !kept.includes(noteOf('core')) ? [...kept, noteOf('desktop')] : kept,
  );
}

async function keepFiles(files: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const kept = new Set(await addressesIn(cacheName));
  const waiting = new Set(files.map((file) => new URL(file, scope).href)).values();
  const work = async (): Promise<void> => {
    for (const address of waiting)
      if (!kept.has(address)) await cache.put(address, await download(address));
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
}

/** Keeps what a page has used and what goes with it, and whatever was wanted before. */
async function keepWanted({ languages = [], used = [], usedDesktop }: Report): Promise<void> {
  const seen = [...used, ...(await keptBefore())];
  const isSeen = (file: string): boolean => seen.includes(scope + file);
  const wanted = Object.keys(parts).filter(
    (part) =>
      part === 'core' ||
      seen.includes(noteOf(part)) ||
      (part === 'desktop' ? usedDesktop : used.includes(scope + RELEASE.games[part].start)),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(wanted.map((part) => cache.put(noteOf(part), new Response())));
  const catalogs = Object.entries(RELEASE.catalogs).filter(
    ([tag]) =>
      languages.includes(tag) ||
      seen.some((address) => address.startsWith(`${scope}assets/language.${tag}.`)),
  );
  // What is being played comes first, in case the network goes.
  await keepFiles([
    ...[...RELEASE.files, ...RELEASE.voiceLists].filter(isSeen),
    ...catalogs.flatMap(([, files]) => files),
    ...wanted.filter((part) => part !== 'desktop').flatMap((part) => parts[part]),
    ...(wanted.includes('desktop') ? parts.desktop : []),
  ]);
}

/** All or nothing: if this fails, the release in use stays, and the browser tries again later. */
async function keepRelease(): Promise<void> {
  const page = await download(scope);
  if (!(await page.clone().text()).includes(RELEASE.id)) {
    throw new Error('The page belongs to another release');
  }
  await keepWanted({});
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
/** Reports take turns, so that no file is fetched twice. The next makes good one that fails. */
let keeping = Promise.resolve();
self.addEventListener('message', (event) => {
  event.source.postMessage(RELEASE.id);
  keeping = keeping.then(() => keepWanted(event.data).finally(dropUnusedReleases)).catch(() => {});
  event.waitUntil(keeping);
});
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(answer(event.request));
});
