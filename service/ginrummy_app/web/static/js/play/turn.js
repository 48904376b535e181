// Your turn: which moves are on offer, and making one.

/** @import { Api } from "../shared/api.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Move } from "./format.js" */
import { ignoreSecondTap } from "../shared/screen.js";
import { seatOf, setMoves, store } from "./game.js";
import { focusOn, looking, pick, setHinting } from "./looking.js";

/** @typedef {Api["LegalMove"]} Legal */

/** @param {Answers} now */
export function turnOf({ view, round, moment, picked, hinting, advice, discards }) {
  const legal = view?.legal_moves ?? [];
  const advised = advice.reply?.move;
  const discarding = view?.phase === "discard";
  const raised = picked ?? (discarding ? (advised?.card ?? null) : null);
  /** With no card, the best such move. @type {(action: Legal["action"], card?: string | null) => Legal | undefined} */
  const find = (action, card) => legal.find((move) => move.action === action && (!card || move.card === card));
  /** @type {(move: Legal) => boolean} */
  const isAdvised = ({ action, card }) => advised?.action === action && advised.card === card;

  /** @param {Legal | undefined} move */
  function play(move) {
    if (!move) return;
    const melds = isAdvised(move) ? advised?.melds : null;
    const made = /** @type {Move} */ ({ ...move, melds, player: seatOf(round, "You") });
    ignoreSecondTap();
    store.dispatch(setMoves, moment, [...round.moves, made]);
    // The card that had the focus is about to leave the hand.
    if (discarding) focusOn("#play-stock");
  }

  /** A second tap throws the card, unless it could knock: that is for the buttons to say. @param {string} card */
  function tapCard(card) {
    if (!discarding) return;
    if (card === picked && find("discard", card) && !find("knock", card)) play(find("discard", card));
    else looking.dispatch(pick, moment, card === picked ? null : card);
  }

  return {
    yours: legal.length > 0,
    discarding,
    raised,
    advised,
    moves: {
      draw: find("draw"),
      pass: find("pass"),
      take: find("take"),
      discard: raised ? find("discard", raised) : undefined,
      out: (!raised && find("big_gin")) || find("knock", raised),
    },
    mayGoOut: Boolean(find("knock")),
    mayThrow: (/** @type {string} */ card) => Boolean(find("discard", card)),
    leaves: (/** @type {string | null} */ card) => discards.find((option) => option.card === card)?.deadwood,
    isAdvised,
    play,
    tapCard,
    putBack: () => looking.dispatch(pick, moment, null),
    toggleHint: () => legal.length > 0 && looking.dispatch(setHinting, moment, !hinting),
  };
}

/** @typedef {ReturnType<typeof turnOf>} Turn */
