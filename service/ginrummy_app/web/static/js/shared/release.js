// Installing the service worker, and moving to a new release of the page when the worker has fetched one.

/** @import { Notice } from "./notices.js" */
import { createStore } from "./store.js";

const outdated = createStore(false);

/** @type {() => Notice | false} */
export const releaseNotice = () =>
  outdated.get() && {
    text: "A new version of this page is ready.",
    action: { label: "Reload", run: () => location.reload() },
  };

/** Browsers allow a worker only on HTTPS and on localhost. Elsewhere the page works as it is. */
export function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  let inUse = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      inUse = true;
    });
  }
  workers.addEventListener("controllerchange", () => {
    if (controlled && inUse) outdated.dispatch(() => true);
    else if (controlled) location.reload();
    controlled = true;
  });
  keepPage();
  // An installed page can stay open for weeks, and a browser looks for a new worker only when a page loads.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await register())?.update().catch(() => null);
  });
}

/** This and `update` fail with no network, and are tried again on the next visit. */
const register = () => navigator.serviceWorker?.register("sw.js").catch(() => undefined);

/** Installs the worker if there is none, and tells whether the page's files are then kept. @returns {Promise<boolean>} */
export async function keepPage() {
  const registration = await register();
  const installing = registration?.installing;
  if (!installing || registration.active) return Boolean(registration);
  await new Promise((done) => installing.addEventListener("statechange", done, { once: true }));
  return installing.state !== "redundant";
}
