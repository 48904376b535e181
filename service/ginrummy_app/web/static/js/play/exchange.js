// A request and its answer. Sending is apart from looking, so that drawing the screen sends nothing.

/** @import { ReplyFrom, RequestTo, Route } from "../shared/api-types.js" */
/** @import { Answer } from "../shared/question.js" */
import { asFailure, ask } from "../shared/api.js";
import { UNASKED } from "../shared/question.js";
import { redraw } from "../shared/store.js";
import { same } from "./game.js";

/**
 * @template T
 * @typedef {Answer<T> & { send: () => Promise<Answer<T>> }} Exchange
 */

/** @type {Answer<never>} */
const WAITING = { ...UNASKED, waiting: true };

/** Whether a request has still to be judged. @param {Answer<unknown>} answer */
export const isDue = ({ waiting, failure }) => waiting || Boolean(failure?.unreachable);

/**
 * Makes a function from a request to its answer so far, and the way to send it. It holds only the latest request
 * that was sent, and hands out an answer only for the request that it answers. Null asks nothing.
 * @template {Route} R
 * @param {R} route
 * @returns {(request: RequestTo<R> | null) => Exchange<ReplyFrom<R>>}
 */
export function exchange(route) {
  /** @typedef {Answer<ReplyFrom<R>>} Outcome */
  /** @type {{ request: RequestTo<R>, answer: Outcome, sending: Promise<Outcome> | null } | null} */
  let latest = null;

  /** Sends a request once, or again if it found the server away. @type {(request: RequestTo<R>) => Promise<Outcome>} */
  async function send(request) {
    if (!latest || !same(latest.request, request)) latest = { request, answer: WAITING, sending: null };
    const sent = latest;
    if (!isDue(sent.answer)) return sent.answer;
    sent.sending ??= ask(route, request).then(
      (reply) => ({ ...UNASKED, reply }),
      (error) => ({ ...UNASKED, failure: asFailure(error) }),
    );
    sent.answer = await sent.sending;
    sent.sending = null;
    redraw();
    return sent.answer;
  }

  return (request) => {
    if (request === null) return { ...UNASKED, send: async () => UNASKED };
    const answer = latest && same(latest.request, request) ? latest.answer : WAITING;
    return { ...answer, send: () => send(request) };
  };
}
