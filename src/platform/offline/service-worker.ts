// The service worker. It keeps the game's files in parts, so that the games are there within seconds
// and the rest follows. The build compiles it to sw.js, with the list of this release's files.

/** `hash` is the first four bytes of its SHA-256, in hex. */
type ReleaseFile = [path: string, hash: string];

/** By part, its files. */
declare const RELEASE: Record<string, ReleaseFile[]>;
// The build puts the whole list wherever `RELEASE` stands.
const PARTS = RELEASE;

interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

declare const self: {
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
  registration: ServiceWorkerRegistration;
};

/** As many as a browser asks of one host at a time. */
const AT_ONCE = 6;

const { scope } = self.registration;
/** One for all releases at this address, so that an update fetches only what has changed. */
const openCache = (): Promise<Cache> => caches.open(`hangman ${scope}`);
/** Where the first two releases kept their files. */
const OLD_CACHE = `workbox-precache-v2-${scope}`;

/** Only the names in `assets/` change with their content. Any other needs its hash to tell two releases apart. */
const keyOf = ([path, hash]: ReleaseFile): string =>
  path.startsWith('assets/') ? path : `${path}?${hash}`;

const BY_PATH = new Map(
  Object.entries(PARTS).flatMap(([part, files]) => files.map((file) => [file[0], { file, part }])),
);

/** An entry that says that a part is kept on this device, for later releases to keep it too. */
const markOf = (part: string): string => `kept/${part}`;

/**
 * The response, if it has this hash. A host may answer with its front page, or with a file of the
 * release before. It is read once into a blob, since clones would stay in memory unread.
 */
async function ifIntact(response: Response, hash: string): Promise<Response | undefined> {
  const body = await response.blob();
  const digest = await crypto.subtle.digest('SHA-256', await body.arrayBuffer());
  const isRight = new DataView(digest).getUint32(0) === parseInt(hash, 16);
  return isRight ? new Response(body, { headers: response.headers }) : undefined;
}

async function download(cache: Cache, file: ReleaseFile): Promise<void> {
  const [path, hash] = file;
  // The browser's own cache may hold a wrong answer too.
  for (const mode of ['default', 'reload'] as const) {
    // Some hosts redirect index.html, and a browser refuses a redirected response for a page.
    const response = await fetch(path === 'index.html' ? './' : path, { cache: mode });
    const intact = response.ok && (await ifIntact(response, hash));
    if (intact) return cache.put(keyOf(file), intact);
  }
  throw new Error(`${path} did not arrive intact.`);
}

/** Deletes what an earlier worker has kept unchecked and is wrong. Resolves to whether there was any. */
async function dropBroken(cache: Cache): Promise<boolean> {
  const dropping = (await cache.keys()).map(async (key) => {
    const [path = '', hash = BY_PATH.get(path)?.file[1]] = key.url.slice(scope.length).split('?');
    const response = await cache.match(key);
    const isPage = response?.headers.get('content-type')?.startsWith('text/html');
    return response && (hash ? !(await ifIntact(response, hash)) : isPage) && cache.delete(key);
  });
  return (await Promise.all(dropping)).includes(true);
}

/** Resolves once all the files of some parts are here. What has arrived stays, even if the rest fails. */
async function keep(parts: readonly string[]): Promise<void> {
  const cache = await openCache();
  const here = new Set((await cache.keys()).map(({ url }) => url.slice(scope.length)));
  const missing = parts
    .flatMap((part) => PARTS[part] ?? [])
    .filter((file) => !here.has(keyOf(file)));
  async function work(): Promise<void> {
    for (let file; (file = missing.shift());) await download(cache, file);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await Promise.all(parts.map((part) => cache.put(markOf(part), new Response())));
}

async function keptParts(): Promise<string[]> {
  const cache = await openCache();
  const marks = await Promise.all(Object.keys(PARTS).map((part) => cache.match(markOf(part))));
  return Object.keys(PARTS).filter((_, at) => marks[at]);
}

/** An update is ready only once it has all that the release before it had. */
async function install(): Promise<void> {
  const wasBroken = await dropBroken(await openCache());
  await keep([...new Set(['games', ...(await keptParts())])]);
  // A broken game cannot offer its update.
  if (wasBroken) await self.skipWaiting();
}

/** No tab of an earlier release is open any more, so its files can go. */
async function activate(): Promise<void> {
  const cache = await openCache();
  const wanted = new Set([
    ...Object.values(PARTS).flat().map(keyOf),
    ...Object.keys(PARTS).map(markOf),
  ]);
  // A release that is being installed right now has files of its own here.
  const stale = self.registration.installing ? [] : await cache.keys();
  await Promise.all(
    stale.map(async (key) => wanted.has(key.url.slice(scope.length)) || cache.delete(key)),
  );
  await caches.delete(OLD_CACHE);
  await self.clients.claim();
}

async function serve(event: WorkerEvent, file: ReleaseFile, part: string): Promise<Response> {
  const cache = await openCache();
  const find = () => cache.match(keyOf(file), { ignoreVary: true });
  const cached = await find();
  const intact = cached && (await ifIntact(cached, file[1]));
  if (intact) return intact;
  const response = await download(cache, file).then(find, () => undefined);
  // Whoever uses a part wants all of it offline.
  event.waitUntil(keep([part]).catch(() => {}));
  return response ?? fetch(event.request);
}

/** The system's share sheet posts a list here, and My themes picks it up. */
async function receiveShared(request: Request): Promise<Response> {
  const cache = await caches.open('hangman-shared');
  await cache.put('share', new Response(await request.formData()));
  return Response.redirect('./#/themes', 303);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  const known = request.method === 'GET' && BY_PATH.get(path);
  if (known) event.respondWith(serve(event, known.file, known.part));
  else if (request.method === 'POST' && path === 'share') event.respondWith(receiveShared(request));
});

self.addEventListener('message', (event) => {
  const { type, parts = Object.keys(PARTS) } = event.data;
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type !== 'KEEP') return;
  const answer = async (done: boolean) =>
    event.ports[0]?.postMessage({
      done,
      whole: (await keptParts()).length === Object.keys(PARTS).length,
    });
  event.waitUntil(
    keep(parts)
      .then(
        () => true,
        () => false,
      )
      .then(answer),
  );
});

export {};
