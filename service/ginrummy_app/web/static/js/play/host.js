// The game in play, on /v1/play/game. A move is saved when it is tapped and sent from there, so no wait can lose it.

/** @import { Api, Failure } from "../shared/api.js" */
/** @import { Answer } from "../shared/question.js" */
/** @import { Game, Move } from "./format.js" */
import { say } from "../shared/notices.js";
import { question } from "../shared/question.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { createStore } from "../shared/store.js";
import { beforeMove, change, same, store } from "./game.js";
import { wantsMotion } from "./motion.js";
import { SECOND_TAP_MS } from "./pages.js";

/**
 * @typedef {object} Heard
 * @property {Api["PlayGameReply"]} reply
 * @property {number} unshown How many of the computer's moves have still to be played out on the table.
 */

const PAUSE_MS = 600;

const playing = question("play/game");
const latest = createStore(/** @type {Heard | null} */ (null));

/** @type {(game: Game) => Api["PlayGameRequest"]} */
const requestFor = ({ record, move }) => ({ ...record, move: move ?? undefined });

/** What the API last said of this record. While a move is on its way, that is from before the move. @param {Game} game */
export function hosted(game) {
  const last = latest.get();
  const heard = last && same(last.reply.record, game.record) ? last : null;
  const upToDate = heard !== null && game.move === null;
  const answer = playing(upToDate ? null : requestFor(game));
  if (answer.reply || answer.failure) queueMicrotask(() => catchUp(game, answer));
  return { heard, upToDate, failure: answer.failure, waiting: !upToDate && !answer.failure };
}

/** @type {(game: Game, move: Move) => void} */
export function makeMove(game, move) {
  ignoreSecondTap(SECOND_TAP_MS);
  store.dispatch(change, game, { move });
}

/** Saves the record that came back. @type {(game: Game, answer: Answer<Api["PlayGameReply"]>) => void} */
function catchUp(game, { reply, failure }) {
  if (!same(store.get().game, game)) return; // Another tab got there first.
  if (failure) dropIllegalMove(game, failure);
  if (!reply) return;
  store.dispatch(change, game, { record: /** @type {Game["record"]} */ (reply.record), move: null });
  if (reply.violation) sayNotAllowed(reply.violation.detail);
  const computerMayHavePlayed = game.move && game.move.action !== "resign";
  playOut(reply, computerMayHavePlayed ? computersLastMoves(reply) : 0);
}

/** @param {string} why */
const sayNotAllowed = (why) =>
  say({ tone: "bad", text: `A move was not allowed, so play goes on from before it. ${why}` });

/** Version 1 saved a move among the others before it was judged. @type {(game: Game, failure: Failure) => void} */
function dropIllegalMove(game, failure) {
  const round = (game.record.rounds?.length ?? 0) - 1;
  const last = (game.record.rounds?.[round]?.moves?.length ?? 0) - 1;
  const [fault] = failure.faults;
  if (fault?.pointer !== `/rounds/${round}/moves/${last}`) return;
  store.dispatch(change, game, { record: beforeMove(game.record, round, last), move: null });
  sayNotAllowed(fault.detail);
}

/** @param {Api["PlayGameReply"]} reply */
function computersLastMoves({ views: [{ seat, view }], violation }) {
  const upToYours = view.history.findLastIndex(({ player }) => player === seat) + 1;
  return violation || !wantsMotion() ? 0 : view.history.length - upToYours;
}

/** @type {(reply: Api["PlayGameReply"], unshown: number) => void} */
function playOut(reply, unshown) {
  latest.dispatch(() => ({ reply, unshown }));
  for (let shown = 1; shown <= unshown; shown++) {
    setTimeout(() => latest.dispatch(showNext, reply), shown * PAUSE_MS);
  }
}

/** @type {(heard: Heard | null, reply: Api["PlayGameReply"]) => Heard | null} */
const showNext = (heard, reply) => (heard?.reply === reply ? { ...heard, unshown: heard.unshown - 1 } : heard);
