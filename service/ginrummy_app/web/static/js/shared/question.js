// What a screen asks the API while it is drawn. An answer is tied to its request, so an old one cannot pass for new.

/** @import { Failure } from "./api.js" */
/** @import { ReplyFrom, RequestTo, Route } from "./api-types.js" */
import { asFailure, ask, reconnect } from "./api.js";
import { redraw } from "./store.js";

/**
 * @template T
 * @typedef {object} Answer
 * @property {T | null} reply The reply to this very request.
 * @property {Failure | null} failure
 * @property {boolean} waiting
 * @property {T | null} last The newest reply to any request. Show it only marked as old, and never act on it.
 */

const TYPING_PAUSE_MS = 250;
const RETRY_MS = [1000, 2000, 4000, 8000];

/** @type {Answer<never>} */
export const UNASKED = { reply: null, failure: null, waiting: false, last: null };

/** The ways to send again each request that found the server away. @type {Set<() => void>} */
const stalled = new Set();
let typedAt = -Infinity;
let waitedFor = false;

/**
 * Makes a function from a request to its answer so far. It sends each new request, and draws the page again on the
 * reply. While the server is away it keeps trying. Null asks nothing and forgets `last`. A request that is built from
 * other answers names them after it, and waits for as long as they do.
 * @template {Route} R
 * @param {R} route
 * @returns {(request: RequestTo<R> | null, ...builtFrom: { waiting: boolean }[]) => Answer<ReplyFrom<R>>}
 */
export function question(route) {
  /** @type {Answer<ReplyFrom<R>>} */
  let answer = UNASKED;
  let asked = { key: "null", due: false, tries: 0 };

  /** @type {(request: RequestTo<R>, turn: typeof asked) => Promise<void>} */
  async function send(request, turn) {
    await pauseInTyping();
    if (turn !== asked) return;
    const outcome = await ask(route, request).then(
      (reply) => ({ reply, failure: null, last: reply }),
      (error) => ({ reply: null, failure: asFailure(error), last: answer.last }),
    );
    if (turn !== asked) return;
    answer = { ...outcome, waiting: false };
    if (outcome.failure?.unreachable) tryLater(turn);
    redraw();
  }

  return (request, ...builtFrom) => {
    if (request !== null && builtFrom.some(({ waiting }) => waiting))
      return { ...UNASKED, waiting: true, last: answer.last };
    const key = JSON.stringify(request);
    if (key !== asked.key) {
      asked = { key, due: true, tries: 0 };
      answer = request === null ? UNASKED : { ...UNASKED, waiting: true, last: answer.last };
    }
    if (asked.due && request !== null) send(request, asked);
    asked.due = false;
    waitedFor ||= answer.waiting;
    return answer;
  };
}

/** Only a draw sends, so a screen that is not on show stops trying. @param {{ due: boolean, tries: number }} turn */
function tryLater(turn) {
  const again = () => {
    if (!stalled.delete(again)) return;
    turn.due = true;
    redraw();
  };
  stalled.add(again);
  setTimeout(again, RETRY_MS[Math.min(turn.tries++, RETRY_MS.length - 1)]);
}

export function retryNow() {
  reconnect();
  for (const again of [...stalled]) again();
}

/** Whether any answer handed out since the last call was still on its way. */
export function anyWaiting() {
  const any = waitedFor;
  waitedFor = false;
  return any;
}

/** Half a word is not worth a request, or a complaint. */
async function pauseInTyping() {
  while (performance.now() < typedAt + TYPING_PAUSE_MS) {
    await new Promise((resume) => setTimeout(resume, typedAt + TYPING_PAUSE_MS - performance.now()));
  }
}

/** @param {Event} event */
function noteTyping(event) {
  if (event instanceof InputEvent && event.data?.length === 1) typedAt = performance.now();
  else if (event instanceof InputEvent && event.inputType.startsWith("delete")) typedAt = performance.now();
}

addEventListener("input", noteTyping, { capture: true });
addEventListener("online", retryNow);
