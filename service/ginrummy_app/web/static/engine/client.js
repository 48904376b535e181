// The API with no server: the Python engine, in a web worker. This folder needs nothing from the rest of the page.

/** @import { Download, Listed } from "./downloads.js" */
/** @import { Methods } from "./messages.js" */
import { areKept, download, locate } from "./downloads.js";
import { startWorker } from "./messages.js";

/** @typedef {{ pyodide: string, engine: Listed[], advisor: Listed[], onnx: string, reader: Listed[] }} Listing `downloads.json`, which the build writes. */
/** @typedef {ReturnType<typeof startEngine>} Engine */
/** @typedef {{ listing: Listing, worker: Methods, advisorInstalled?: Promise<void> }} Running */
/**
 * @typedef {{ stage: "downloading", part: "engine" | "advisor" | "reader", share: number }
 *   | { stage: "starting" }
 *   | { stage: "ready", kept: boolean }
 *   | { stage: "failed", error: EngineError }} Status `kept` says that every large file is in the cache.
 */

/** The status of a request that needs the advisor, while numpy is not installed. */
const NO_ADVISOR = 501;

const FAILURES = {
  engine: "The engine could not be downloaded.",
  advisor: "The advisor could not be downloaded. Rulings and totals still work.",
  reader: "What reads photos could not be downloaded. Try the photo again when there is a network.",
  start: "The engine could not start.",
  crash: "The engine has stopped.",
};

/** A request that got no answer. The `message` is for users, and the `cause` for developers. */
export class EngineError extends Error {
  /** @param {keyof typeof FAILURES} step @param {unknown} cause */
  constructor(step, cause) {
    super(FAILURES[step], { cause });
    this.step = step;
  }
}

/** For a `catch`. @type {(step: keyof typeof FAILURES) => (cause: unknown) => never} */
const failedAt = (step) => (cause) => {
  throw new EngineError(step, cause);
};

/**
 * Loads the engine, and then downloads the advisor in the background. Requests wait for what they need.
 * @param {object} options
 * @param {(status: Status) => void} [options.onStatus]
 * @param {string} [options.cacheName] The cache that keeps the large files, where the browser allows one.
 */
export function startEngine({ onStatus = () => {}, cacheName } = {}) {
  const cache = openCache(cacheName);
  /** @type {EngineError | null} */
  let failure = null;
  /** @type {Status} */
  let settled = { stage: "starting" };
  let engine = loadEngine();
  let advisor = loadAdvisor();

  /** @type {(listing: Listing, part: "engine" | "advisor" | "reader") => Promise<Download[]>} */
  async function downloadPart(listing, part) {
    const onProgress = (/** @type {number} */ share) => onStatus({ stage: "downloading", part, share });
    return download(listing[part], await cache, onProgress).catch(failedAt(part));
  }

  /** @returns {Promise<Running>} */
  async function loadEngine() {
    /** @type {Listing} */
    const listing = await fetch(locate("downloads.json"))
      .then((response) => response.json())
      .catch(failedAt("engine"));
    const downloads = await downloadPart(listing, "engine");
    onStatus({ stage: "starting" });
    const worker = await startWorker(locate(listing.pyodide), downloads).catch(failedAt("start"));
    return { listing, worker };
  }

  /** It is fetched for the first photo, and then kept. @param {Running} running */
  async function loadReader({ listing }) {
    await advisor.catch(() => null); // One download at a time, so that the status ends as that one left it.
    const files = await downloadPart(listing, "reader").finally(() => onStatus(settled));
    return { script: locate(listing.onnx), files };
  }

  function loadAdvisor() {
    const wheels = engine.then(async ({ listing }) => {
      const downloads = await downloadPart(listing, "advisor");
      settled = { stage: "ready", kept: await areKept([...listing.engine, ...listing.advisor], await cache) };
      onStatus(settled);
      return downloads;
    });
    wheels.catch(report);
    return wheels;
  }

  /** @param {EngineError} error */
  function report(error) {
    failure = error;
    settled = { stage: "failed", error };
    onStatus(settled);
  }

  /** @param {unknown} cause @returns {never} */
  function crashed(cause) {
    report(new EngineError("crash", cause));
    throw failure;
  }

  return {
    /**
     * Answers as the server would, with a reply or a problem. It throws an `EngineError` where there is no answer.
     * @param {string} path Such as `/v1/score`.
     * @param {string | Blob} body The request's JSON.
     */
    async send(path, body = "") {
      const running = await engine;
      if (typeof body !== "string")
        return respond(await running.worker.see(await loadReader(running), body).catch(crashed));
      let answer = await running.worker.answer(path, body).catch(crashed);
      if (answer.status === NO_ADVISOR) {
        const wheels = await advisor;
        running.advisorInstalled ??= running.worker.install(wheels).catch(crashed);
        await running.advisorInstalled;
        answer = await running.worker.answer(path, body).catch(crashed);
      }
      return respond(answer);
    },

    /** Takes the step that failed again. Nothing else does, since a download that keeps failing costs data. */
    retry() {
      if (!failure) return;
      if (failure.step !== "advisor") engine = loadEngine();
      failure = null;
      advisor = loadAdvisor();
    },
  };
}

/** A browser has no caches on plain HTTP, and may refuse them in private. @param {string | undefined} name */
async function openCache(name) {
  return name && isSecureContext ? caches.open(name).catch(() => undefined) : undefined;
}

/** @param {{ status: number, json: string }} answer */
const respond = ({ status, json }) => new Response(json, { status });
