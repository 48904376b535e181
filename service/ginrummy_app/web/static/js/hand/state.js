// What is entered on the Hand screen, and the position that it describes.

/** @import { Api } from "../shared/api.js" */
import { DECK } from "../shared/cards.js";
import { createEntryStore } from "../shared/entry.js";
import { handSize, needsUpcard } from "../shared/rules.js";

/**
 * @typedef {"pile" | "threw" | "took"} Place In the pile; in the pile, from the opponent; or picked up by the opponent.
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
};

export const store = createEntryStore("gin-rummy.hand", BLANK);

/** A card added to a full hand is taken if it is the face-up card, and otherwise drawn. @type {(entry: Entry, text: string, card: string, full: boolean) => Entry} */
export function hold(entry, text, card, full) {
  if (!full) return { ...entry, text };
  return { ...entry, text, taken: card === entry.faceUp ? card : "" };
}

/** Another face-up card is another turn, so what was said of the last one goes. @type {(entry: Entry, faceUp: string) => Entry} */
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
  // After a draw from the stock it is still on the pile, so it is no out.
  const faceUp = free.includes(entry.faceUp) ? entry.faceUp : "";
  const marks = entry.marks.filter((marked) => free.includes(marked?.card) && marked.card !== faceUp);
  return {
    hand,
    size,
    free,
    drawn,
    faceUp,
    taken: drawn && hand.includes(entry.taken) ? entry.taken : "",
    upcard: needsUpcard(rules) ? entry.upcard : "",
    marks,
    mayBeOffer: Boolean(faceUp && !drawn && rules?.upcard_offer && !marks.length),
  };
}

/** @typedef {ReturnType<typeof situation>} Situation */

/** Text goes as typed, for the API to say what is wrong with it. @param {string} text */
const number = (text) => /** @type {number | undefined} */ (text.trim() || undefined);

/** @type {(entry: Entry, situation: Situation) => Api["AdviceRequest"]} */
export function position(entry, { hand, faceUp, taken, upcard, marks, mayBeOffer }) {
  const at = (/** @type {Place[]} */ ...places) =>
    marks.filter(({ place }) => places.includes(place)).map(({ card }) => card);
  const top = faceUp ? [faceUp] : [];
  const offered = mayBeOffer && entry.offer !== "";
  const scored = entry.myScore.trim() || entry.theirScore.trim();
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
    ...(scored && { my_score: number(entry.myScore) ?? 0, opponent_score: number(entry.theirScore) ?? 0 }),
  };
}
