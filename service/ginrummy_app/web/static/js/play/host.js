// The round in play, on /v1/play. A move is saved when it is tapped and sent from there, so no wait can lose it.

/** @import { Api, Failure } from "../shared/api.js" */
/** @import { Game, Move, Round } from "./format.js" */
import { say } from "../shared/notices.js";
import { question } from "../shared/question.js";
import { createStore } from "../shared/store.js";
import { lastRound, momentOf, seatOf, setMoves, store } from "./game.js";
import { wantsMotion } from "./motion.js";

/**
 * @typedef {object} Heard
 * @property {Round} round With the computer's moves.
 * @property {Api["View"]} view
 * @property {number} unshown How many of the computer's moves have still to be played out on the table.
 */

const PAUSE_MS = 600;

const playing = question("play");
const latest = createStore(/** @type {Heard | null} */ (null));

/** With the scores, the computer and the advice play for the game. @param {Round} round */
export function scoresBySeat({ dealer, scores }) {
  const [dealer_score, non_dealer_score] = dealer === "You" ? scores : [...scores].reverse();
  return { dealer_score, non_dealer_score };
}

/** @type {(game: Game, round: Round) => Api["PlayRequest"]} */
export function playRequest({ level, rules }, round) {
  const { seed, moves } = round;
  return { seed, moves, rules, computer: { player: seatOf(round, "Computer"), level }, ...scoresBySeat(round) };
}

/**
 * Asks about the saved moves, unless they are the ones last heard. While it waits, `heard` is from before them.
 * @type {(game: Game) => { heard: Heard | null, waiting: boolean, failure: Failure | null }}
 */
export function host(game) {
  const round = lastRound(game);
  const known = latest.get()?.round;
  const upToDate = known?.seed === round.seed && JSON.stringify(known.moves) === JSON.stringify(round.moves);
  const { reply, failure } = playing(upToDate ? null : playRequest(game, round));
  if (reply) accept(round, reply);
  const heard = latest.get();
  const waiting = !upToDate && (!reply || reply.violation !== null);
  return { heard: heard?.round.seed === round.seed ? heard : null, waiting, failure };
}

/** The computer's moves are saved too: another release might play them differently. @type {(asked: Round, reply: Api["PlayReply"]) => void} */
function accept(asked, reply) {
  const moves = /** @type {Move[]} */ (reply.moves);
  store.dispatch(setMoves, momentOf(asked), moves);
  if (reply.violation) {
    say({ tone: "bad", text: `A move was not allowed, so play goes on from before it. ${reply.violation.detail}` });
    return;
  }
  const round = { ...asked, moves };
  const unshown = wantsMotion() ? moves.length - asked.moves.length : 0;
  latest.dispatch(() => ({ round, view: reply.views[seatOf(round, "You")], unshown }));
  for (let shown = 1; shown <= unshown; shown++) {
    setTimeout(() => latest.dispatch(showNext, round), shown * PAUSE_MS);
  }
}

/** @type {(heard: Heard | null, round: Round) => Heard | null} */
const showNext = (heard, round) => (heard?.round === round ? { ...heard, unshown: heard.unshown - 1 } : heard);
