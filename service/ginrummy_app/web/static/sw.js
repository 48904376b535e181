// Keeps one release of the page, whole, so that it opens with no network. Answers from the API are never kept.

/** @typedef {Record<string, string>} Hashes The hash of each file, by its address. */
/** `release.py` writes this in front of the script. @type {{ digest: string, files: Hashes, downloads: Hashes, onDemand: Hashes }} */
// @ts-expect-error
const { digest, files, downloads, onDemand } = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `gin-rummy ${scope} `;
const CACHE = FAMILY + digest;
/** The static site's large files, which `shared/engine.js` keeps here too. Releases share those that are unchanged. */
const ENGINE_CACHE = `gin-rummy engine ${scope}`;

const inFull = (/** @type {string} */ address) => new URL(address, scope).href;
const PAGE = new Set(Object.keys(files).map(inFull));

/**
 * During a deployment, the server may answer with a file of another release. Its hash then fails the request, and
 * with it the installation, which the browser tries again on the next visit.
 * @type {(address: string, integrity: string) => Request}
 */
const checked = (address, integrity) => new Request(inFull(address), { integrity, cache: "no-cache" });

/** The key that `engine/downloads.js` gives a file. @type {(address: string, integrity: string) => string} */
const downloadKey = (address, integrity) => `${inFull(address)}?${integrity}`;

async function install() {
  // On a first visit the page downloads the engine, and shows its progress. A later release must come with its own.
  if (worker.registration.active) await keepDownloads();
  const { "./": pageIntegrity, ...others } = files;
  const page = await fetchPage(pageIntegrity);
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(others).map(([address, integrity]) => checked(address, integrity)));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

/**
 * A host with no index for folders has the page only as `index.html`. That name comes second, because other hosts
 * redirect it, and a browser opens no page from a kept reply that was redirected.
 * @param {string} integrity
 */
const fetchPage = (integrity) => fetch(checked("./", integrity)).catch(() => fetch(checked("index.html", integrity)));

async function keepDownloads() {
  for (const [address, integrity] of Object.entries(downloads)) {
    const cache = await caches.open(ENGINE_CACHE);
    const key = downloadKey(address, integrity);
    if (!(await cache.match(key))) await cache.put(key, await fetch(checked(address, integrity)));
  }
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  if (await caches.has(ENGINE_CACHE)) await dropEarlierDownloads();
  await worker.clients.claim();
}

async function dropEarlierDownloads() {
  const cache = await caches.open(ENGINE_CACHE);
  const current = Object.entries({ ...downloads, ...onDemand }).map(([address, integrity]) =>
    downloadKey(address, integrity),
  );
  const earlier = (await cache.keys()).filter(({ url }) => !current.includes(url));
  await Promise.all(earlier.map((key) => cache.delete(key)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !PAGE.has(address)) return;
  const kept = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((file) => file ?? fetch(event.request)));
});
