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
  // Either fails with no network, and is tried again on the next visit.
  const registered = workers.register("sw.js").catch(() => null);
  // An installed page can stay open for weeks, and a browser looks for a new worker only when a page loads.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await registered)?.update().catch(() => null);
  });
}
