// The public API. Every rule, and the reading of typed cards, stays on its side.

/** @import { ReplyFrom, RequestTo, Route } from "./api-types.js" */

/** @typedef {import("./api-types.js").Api} Api The types of openapi.yaml, as in `Api["Meld"]`. */
/** @typedef {Pick<Api["Fault"], "pointer" | "detail"> & Partial<Api["Fault"]>} Fault */

const PATIENCE_MS = 15000;

/** A request that got no answer. `faults` holds the API's objections to it. */
export class Failure extends Error {
  /** @param {string} message @param {Fault[]} faults */
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
    /** The request was not judged, so it is worth sending again. */
    this.unreachable = faults.length === 0;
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
  const sending = request !== undefined && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  };
  let response;
  let reply;
  try {
    response = await fetch(`v1/${route}`, { ...sending, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    reply = await response.json();
  } catch {
    throw new Failure("The server cannot be reached.");
  }
  if (response.ok) return reply;
  const detail = reply?.detail ?? "The server could not answer.";
  if (response.status === 422) throw new Failure(detail, reply.errors);
  throw new Failure(detail, [400, 413].includes(response.status) ? [{ pointer: "", detail }] : []);
}

/** For a `catch`: anything else is a bug, and is thrown on. @type {(error: unknown) => Failure} */
export function asFailure(error) {
  if (error instanceof Failure) return error;
  throw error;
}
