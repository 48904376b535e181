// The one thing that the screen asks next. The moves that it offers are the API's legal moves.

/** @import { Api } from "../shared/api.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Move, Seat } from "./state.js" */
import { written } from "../shared/cards.js";
import { set } from "../shared/entry.js";
import { reveal, say } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { ponder, stopPondering } from "./pondering.js";
import { addMove, scores, store, toggleShown } from "./state.js";

/**
 * @typedef {{ label: string, run: () => void, pressed?: boolean, waiting?: boolean }} Choice
 * @typedef {object} Step
 * @property {string} question
 * @property {string} [hint]
 * @property {Choice[]} choices
 * @property {"deck" | "hand"} [cards] Where a card is tapped to answer.
 * @property {(card: string) => void} [onCard] Without it, a tap on the deck changes the hand.
 *
 * @typedef {(action: Move["action"]) => Api["LegalMove"] | undefined} FindLegal
 */

/** Who dealt, by the player's own seat. @type {{ value: Seat, label: string }[]} */
export const DEALERS = [
  { value: "non_dealer", label: "They dealt" },
  { value: "dealer", label: "I dealt" },
];

/** @type {(now: Answers) => Step | null} */
export function nextStep(now) {
  if (now.missing) return aboutTheDeal(now);
  const { state, round } = now;
  if (!state) return null;
  if (state.phase === "over") return aboutTheEnd(now, state);
  /** @type {FindLegal} */
  const legal = (action) => state.legal_moves.find((move) => move.action === action);
  const [drawing, throwing] = state.turn === round.seat ? [yourDraw, yourThrow] : [theirDraw, theirThrow];
  return state.phase === "discard" ? throwing(now, legal) : drawing(now, legal);
}

/** A move by whoever is on turn. @type {(now: Answers, action: Move["action"], card?: string | null) => void} */
export function follow({ round, state }, action, card = null) {
  const move = { player: state?.turn ?? round.seat, action, card };
  store.dispatch((entry) => ({ ...addMove(entry, move, round.replay.reply?.violation), correcting: false }));
  askNext();
}

export function askNext() {
  stopPondering();
  ignoreSecondTap();
  reveal("hand-question");
}

/** A button for each move that is legal. @type {(now: Answers, legal: FindLegal, labels: [Move["action"], string][]) => Choice[]} */
const offers = (now, legal, labels) =>
  labels.flatMap(([action, label]) => {
    const move = legal(action);
    return move ? { label, run: () => follow(now, action, move.card) } : [];
  });

/** @type {(now: Answers) => Step} */
function aboutTheDeal({ missing }) {
  /** @param {Partial<Answers["entry"]>} fields */
  const answer = (fields) => {
    store.dispatch(set, fields);
    askNext();
  };
  if (missing === "seat") {
    const choices = DEALERS.map(({ value, label }) => ({ label, run: () => answer({ seat: value }) }));
    return { question: "Who dealt?", choices };
  }
  if (missing === "hand")
    return { question: "Which cards were you dealt?", hint: "Tap or type them.", choices: [], cards: "deck" };
  return {
    question: "Which card was turned up?",
    hint: "Tap the first upcard.",
    choices: [],
    cards: "deck",
    onCard: (upcard) => answer({ upcard }),
  };
}

/** @type {(now: Answers, legal: FindLegal) => Step} */
function yourDraw(now, legal) {
  const top = legal("take")?.card;
  const named = top ? written(top) : "";
  const choices = offers(now, legal, [
    ["take", `I took ${named}`],
    ["pass", "I passed"],
  ]);
  if (!legal("draw")) return { question: `Did you take ${named}?`, choices };
  return {
    question: "What did you draw?",
    hint: "Tap it on the deck.",
    choices,
    cards: "deck",
    onCard: (card) => follow(now, card === top ? "take" : "draw", card),
  };
}

/** @type {(now: Answers, legal: FindLegal) => Step} */
function yourThrow(now, legal) {
  const { entry, knocking } = now;
  const knock = { label: "I knocked", pressed: knocking, run: () => ponder(entry, { knocking: !knocking }) };
  return {
    question: knocking ? "What did you throw to knock?" : "What did you throw?",
    choices: [...(legal("knock") ? [knock] : []), ...offers(now, legal, [["big_gin", "I had big gin"]])],
    cards: "hand",
    onCard: (card) => follow(now, knocking ? "knock" : "discard", card),
  };
}

/** @type {(now: Answers, legal: FindLegal) => Step} */
function theirDraw(now, legal) {
  const top = legal("take")?.card;
  return {
    question: top ? `Did they take ${written(top)}?` : "It is their draw.",
    choices: offers(now, legal, [
      ["take", "They took it"],
      ["draw", "They drew"],
      ["pass", "They passed"],
    ]),
  };
}

/** @type {(now: Answers, legal: FindLegal) => Step} */
function theirThrow(now, legal) {
  return {
    question: "What did they throw?",
    hint: "Tap it on the deck.",
    choices: offers(now, legal, [
      ["knock", "They knocked"],
      ["big_gin", "They had big gin"],
    ]),
    cards: "deck",
    onCard: (card) => follow(now, "discard", card),
  };
}

/** @type {(now: Answers, state: Api["ReplayReply"]) => Step} */
function aboutTheEnd(now, { outcome }) {
  const { entry, round, game } = now;
  const next = game.finished
    ? { label: "New game", run: () => followFromDeal({ myScore: "0", theirScore: "0" }) }
    : { label: "Next round", run: () => nextRound(now), waiting: game.waiting };
  const choices = [{ label: "Review", run: () => reveal("hand-review") }, next];
  const question = game.finished ? "The game is over." : "The round is over.";
  if (outcome === "dead") return { question, choices };
  /** @type {Omit<Step, "question">} */
  const showing = { choices, cards: "deck", onCard: (card) => store.dispatch(toggleShown, card) };
  if (round.result?.score) {
    const after = game.scores ? standing(game.scores) : "Their cards are scored.";
    return { ...showing, question, hint: `${after} If a card is wrong, tap it to take it out.` };
  }
  return {
    ...showing,
    question: "Which cards did they show?",
    hint: `This is only for the score: ${entry.shown.length} of ${round.toShow}, with any that they laid off.`,
  };
}

/** @param {{ myScore: string, theirScore: string }} scores */
const standing = ({ myScore, theirScore }) => `You have ${myScore}, and they have ${theirScore}.`;

/** The game goes on, so its scores stay. @param {Partial<Answers["entry"]>} fields What is known of the deal. */
export function followFromDeal(fields) {
  const { myScore, theirScore } = store.get();
  store.start({ fromDeal: true, myScore, theirScore, ...fields });
  askNext();
}

/** Where scores are being kept, the round's points are added to them. @param {Answers} now */
function nextRound({ entry, game }) {
  followFromDeal(game.scores ?? {});
  if (game.scores) say({ text: standing(game.scores) });
  else if (scores(entry)) say({ tone: "warn", text: "The scores are as they were: add the last round's points." });
}
