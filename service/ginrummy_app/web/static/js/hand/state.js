// What is entered on the Hand screen, and the position that it starts from.

/** @import { Api } from "../shared/api.js" */
import { DECK } from "../shared/cards.js";
import { createEntryStore } from "../shared/entry.js";
import { handSize, needsUpcard } from "../shared/rules.js";

/**
 * @typedef {"pile" | "threw" | "took"} Place In the pile; in the pile, from the opponent; or picked up by the opponent.
 * @typedef {Api["PastMove"]} Move
 * @typedef {typeof BLANK} Entry
 */

const BLANK = {
  text: "",
  /** Where a tap on the deck puts a card. */
  marking: /** @type {"hand" | Place} */ ("hand"),
  /** Oldest first. */
  marks: /** @type {{ card: string, place: Place }[]} */ ([]),
  upcard: "",
  faceUp: "",
  taken: "",
  /** Who the player is, if the face-up card is the first upcard and is on offer. */
  offer: /** @type {"" | "non_dealer" | "dealer"} */ (""),
  stock: "",
  myScore: "",
  theirScore: "",
  /** Whether `text` is the hand as it was dealt. Otherwise it is a hand met in mid-round, with the marks above. */
  fromDeal: false,
  seat: /** @type {"" | "non_dealer" | "dealer"} */ (""),
  /** Both players' moves since. The API works out the table from them. */
  moves: /** @type {Move[]} */ ([]),
  /** The opponent's cards at the end. */
  shown: /** @type {string[]} */ ([]),
};

/** Version 1 lacks the last four fields, so it opens as a hand met in mid-round. */
export const store = createEntryStore("gin-rummy.hand", BLANK, { version: 2 });

/** A move follows the first `kept`, so it replaces any that the API refused. @type {(entry: Entry, kept: number, move: Move) => Entry} */
export const addMove = (entry, kept, move) => ({ ...entry, moves: [...entry.moves.slice(0, kept), move], shown: [] });

/** @type {(entry: Entry, card: string) => Entry} */
export function toggleShown(entry, card) {
  const others = entry.shown.filter((shown) => shown !== card);
  return { ...entry, shown: entry.shown.includes(card) ? others : [...others, card] };
}

/** The entry before its last answer, or null if it has none to take back. @type {(entry: Entry) => Entry | null} */
export function stepBack(entry) {
  if (entry.shown.length) return { ...entry, shown: entry.shown.slice(0, -1) };
  if (entry.moves.length) return { ...entry, moves: entry.moves.slice(0, -1) };
  if (entry.fromDeal && entry.upcard) return { ...entry, upcard: "" };
  return entry.seat ? { ...entry, seat: "" } : null;
}

/** Another card as the one just taken means that the face-up card was not. @type {(entry: Entry, taken: string, hand: string[]) => Entry} */
export const setTaken = (entry, taken, hand) => ({
  ...entry,
  taken,
  faceUp: hand.includes(entry.faceUp) ? "" : entry.faceUp,
});

/** What was said of the last face-up card goes with it. @type {(entry: Entry, faceUp: string) => Entry} */
export const turnUp = (entry, faceUp) => ({ ...entry, faceUp, taken: faceUp ? "" : entry.taken, offer: "" });

/** @type {(entry: Entry, card: string, place: Place) => Entry} */
export function mark(entry, card, place) {
  const others = entry.marks.filter((marked) => marked && marked.card !== card);
  if (card === entry.faceUp && place !== "took") return { ...entry, faceUp: "", marks: others };
  const again = entry.marks.some((marked) => marked?.card === card && marked.place === place);
  return {
    ...entry,
    faceUp: card === entry.faceUp ? "" : entry.faceUp,
    marks: again ? others : [...others, { card, place }],
  };
}

/**
 * The entry as it applies to these cards. A choice that does not fit them is passed over and not erased, so that it
 * comes back when a slip is put right.
 * @param {Entry} entry
 * @param {string[]} hand
 * @param {Api["RuleSet"] | null} rules
 */
export function situation(entry, hand, rules) {
  const size = handSize(rules);
  const free = DECK.filter((card) => !hand.includes(card));
  const drawn = hand.length > size;
  // A face-up card that is among eleven has been taken, whether it was tapped or typed.
  const taken = drawn ? [entry.faceUp, entry.taken].find((card) => hand.includes(card)) : undefined;
  // After a draw from the stock it is still on the pile, so it is no out.
  const faceUp = free.includes(entry.faceUp) ? entry.faceUp : "";
  const marks = entry.marks.filter((marked) => free.includes(marked?.card) && marked.card !== faceUp);
  return {
    hand,
    size,
    free,
    drawn,
    faceUp,
    taken: taken ?? "",
    upcard: entry.fromDeal || needsUpcard(rules) ? entry.upcard : "",
    marks,
    mayBeOffer: Boolean(faceUp && !drawn && rules?.upcard_offer && !marks.length),
  };
}

/** @typedef {ReturnType<typeof situation>} Situation */

/** Text goes as typed, for the API to say what is wrong with it. @param {string} text */
const number = (text) => /** @type {number | undefined} */ (text.trim() || undefined);

/** @type {(entry: Entry, situation: Situation) => NonNullable<Api["ReplayRequest"]["position"]>} */
export function markedPosition(entry, { hand, faceUp, taken, upcard, marks, mayBeOffer }) {
  const at = (/** @type {Place[]} */ ...places) =>
    marks.filter(({ place }) => places.includes(place)).map(({ card }) => card);
  const top = faceUp ? [faceUp] : [];
  const offered = mayBeOffer && entry.offer !== "";
  return {
    hand,
    discard_pile: [...at("pile", "threw"), ...top],
    // Once play has begun, the face-up card is the opponent's last discard.
    opponent_discards: [...at("threw"), ...(marks.length ? top : [])],
    opponent_known: at("took"),
    taken: taken || undefined,
    first_upcard: upcard || undefined,
    stock_count: number(entry.stock),
    ...(offered && { phase: "offer", is_dealer: entry.offer === "dealer" }),
  };
}

/** One score that is left blank is 0. @param {Entry} entry */
export function scores({ myScore, theirScore }) {
  if (!myScore.trim() && !theirScore.trim()) return null;
  return { my_score: number(myScore) ?? 0, opponent_score: number(theirScore) ?? 0 };
}
