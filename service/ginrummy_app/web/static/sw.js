// Keeps one release of the page, whole, so that it opens with no network. Answers from the API are never kept.

/** The server writes this in front of the file, so any change to the page makes a new worker. @type {{ digest: string, files: string[] }} */
// @ts-expect-error
const { digest, files } = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `gin-rummy ${worker.registration.scope} `;
const CACHE = FAMILY + digest;
const PATIENCE_MS = 2000;

const inFull = (/** @type {string} */ address) => new URL(address, worker.registration.scope).href;
const PAGE = new Set(files.map(inFull));
/** The forms are made from this list, so they need it with no network too. */
const RULES = inFull("v1/rules");

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...PAGE, RULES].map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** The list can change with no change to the page, so the server's comes first. */
async function rules() {
  const fresh = await fetch(RULES, { signal: AbortSignal.timeout?.(PATIENCE_MS) }).catch(() => null);
  if (!fresh?.ok) return (await kept(RULES)) ?? fresh ?? Response.error();
  await (await caches.open(CACHE)).put(RULES, fresh.clone()).catch(() => {}); // A full disk must not cost the reply.
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const [address] = event.request.url.split(/[?#]/);
  if (address === RULES) event.respondWith(rules());
  else if (PAGE.has(address)) event.respondWith(kept(address).then((file) => file ?? fetch(event.request)));
});
