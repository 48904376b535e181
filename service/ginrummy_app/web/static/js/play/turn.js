// Your turn: which moves are on offer, and making one.

/** @import { Api } from "../shared/api.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Move } from "./format.js" */
/** @import { Looking } from "./looking.js" */
import { YOU } from "./format.js";
import { makeMove } from "./host.js";
import { look } from "./looking.js";
import { focusOn } from "./pages.js";

/** @typedef {Api["LegalMove"]} Legal */

/** @param {Answers} now */
export function turnOf({ game, page, view, picked, hinting, advice }) {
  const legal = view?.legal_moves ?? [];
  const advised = hinting ? advice.reply?.move : undefined;
  const discarding = legal.length > 0 && view?.phase === "discard";
  const raised = picked ?? (discarding ? (advised?.card ?? null) : null);
  /** With no card, the best such move. @type {(action: Legal["action"], card?: string | null) => Legal | undefined} */
  const find = (action, card) => legal.find((move) => move.action === action && (!card || move.card === card));
  /** @type {(move: Legal) => boolean} */
  const isAdvised = ({ action, card }) => advised?.action === action && advised.card === card;

  /** @param {Partial<Looking>} changes */
  function ask(changes) {
    look(view, changes);
  }

  /** A position that is tried again only grades the move: the game stays as it was played. @param {Legal | undefined} move */
  function play(move) {
    if (!move) return;
    if (page.name === "again") return ask({ tried: move, picked: null, hinting: false });
    makeMove(game, /** @type {Move} */ ({ ...(isAdvised(move) ? advised : move), name: YOU }));
    // The card that had the focus is about to leave the hand.
    if (discarding) focusOn("#play-stock");
  }

  /** A second tap throws the card, unless it could knock: that is for the buttons to say. @param {string} card */
  function tapCard(card) {
    if (!discarding) return;
    if (card === picked && find("discard", card) && !find("knock", card)) play(find("discard", card));
    else ask({ picked: card === picked ? null : card, tried: null });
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
    leaves: (/** @type {string | null} */ card) => view?.discard_choices.find((one) => one.card === card)?.deadwood,
    isAdvised,
    play,
    tapCard,
    putBack: () => ask({ picked: null, hinting: false }),
    toggleHint: () => legal.length > 0 && ask({ hinting: !hinting, picked: null, tried: null }),
  };
}

/** @typedef {ReturnType<typeof turnOf>} Turn */
