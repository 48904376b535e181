// The public API. Every rule, and the reading of typed cards, stays on its side. A request goes to the server, or on
// the static site to the engine in this browser, and no screen knows which.

/** @import { Engine } from "../../engine/client.js" */
/** @import { ReplyFrom, RequestTo, Route } from "./api-types.js" */
import { EngineError } from "../../engine/client.js";
import { engine } from "./engine.js";

/** @typedef {import("./api-types.js").Api} Api The types of openapi.yaml, as in `Api["Meld"]`. */
/** @typedef {Pick<Api["Fault"], "pointer" | "detail"> & Partial<Api["Fault"]>} Fault */

const PATIENCE_MS = 15000;
/** Besides 422, the refusals that the same request would get again. */
const FINAL_STATUSES = [400, 413];

/** A request that got no answer. `faults` holds the API's objections to it. */
export class Failure extends Error {
  /** @param {string} message @param {Fault[]} faults */
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
    /** The request was not judged, so it is worth sending again. */
    this.unreachable = faults.length === 0;
    /** The site's loading notice already tells of this, so a screen need not. */
    this.announced = false;
  }
}

/**
 * For a request that a tap sends. What a screen shows comes through `question`.
 * @template {Route} R
 * @param {R} route
 * @param {RequestTo<R>} request
 * @returns {Promise<ReplyFrom<R>>}
 */
export async function ask(route, request) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const { status, reply } = await (engine ? askEngine(engine, route, body) : askServer(route, body));
  if (status === 200) return reply;
  const detail = reply?.detail ?? "The server could not answer.";
  if (status === 422) throw new Failure(detail, reply.errors);
  throw new Failure(detail, FINAL_STATUSES.includes(status) ? [{ pointer: "", detail }] : []);
}

/** @typedef {Promise<{ status: number, reply: any }>} Answered */

/** @type {(route: Route, body: string | Blob | undefined) => Answered} */
async function askServer(route, body) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": body instanceof Blob ? body.type : "application/json" },
    body,
  };
  try {
    const response = await fetch(`v1/${route}`, { ...posting, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    return { status: response.status, reply: await response.json() };
  } catch {
    throw new Failure("The server cannot be reached.");
  }
}

/** @type {(engine: Engine, route: Route, body: string | Blob | undefined) => Answered} */
async function askEngine(engine, route, body) {
  try {
    // The forms are made from the list of rules, so the site has it as a file, and they need not wait for the engine.
    const response = await (route === "rules" ? fetch("static/rules.json") : engine.send(`/v1/${route}`, body));
    return { status: response.status, reply: await response.json() };
  } catch (error) {
    if (!(error instanceof EngineError)) throw new Failure("The list of rules could not be downloaded.");
    throw Object.assign(new Failure(error.message), { announced: error.step !== "reader" });
  }
}

/** Starts a download that failed again. A server needs nothing but the next request. */
export const reconnect = () => engine?.retry();

/** For a `catch`: anything else is a bug, and is thrown on. @type {(error: unknown) => Failure} */
export function asFailure(error) {
  if (error instanceof Failure) return error;
  throw error;
}
