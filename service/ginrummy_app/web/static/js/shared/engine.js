// The engine that the static site runs in this browser, in place of a server.

/** @import { Status } from "../../engine/client.js" */
import { startEngine } from "../../engine/client.js";
import { say } from "./notices.js";
import { keepPage } from "./release.js";
import { createStore } from "./store.js";

/** `sw.js` knows this name: it brings a new release's files here, and drops the old ones. */
const CACHE = `gin-rummy engine ${new URL(".", location.href)}`;

const status = createStore(/** @type {Status | null} */ (null));
let downloaded = false;

/** @param {Status} latest */
function onStatus(latest) {
  status.dispatch(() => latest);
  if (latest.stage === "downloading") downloaded = latest.part !== "reader";
  if (latest.stage === "failed") console.warn(latest.error.message, latest.error.cause);
  if (latest.stage === "ready") sayWhetherKept(latest.kept);
}

/** @param {boolean} engineKept */
async function sayWhetherKept(engineKept) {
  const kept = engineKept && (await keepPage());
  if (!kept) say({ tone: "warn", text: "The browser could not keep this page, so it needs a network to open." });
  else if (downloaded) say({ tone: "good", text: "This page now works with no network." });
}

/** Null where a server sent the page. The site's build adds the tag. */
export const engine =
  document.querySelector('meta[name="gin-rummy-site"]') && startEngine({ onStatus, cacheName: CACHE });

export const engineStatus = status.get;
