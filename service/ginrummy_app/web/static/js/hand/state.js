// What is entered on the Hand screen, and the position that it starts from.

/** @import { Api } from "../shared/api.js" */
import { DECK } from "../shared/cards.js";
import { createEntryStore } from "../shared/entry.js";
import { handSize, needsUpcard } from "../shared/rules.js";

/**
 * @typedef {"pile" | "threw" | "took"} Place In the pile; in the pile, from the opponent; or picked up by the opponent.
 * @typedef {Api["PastMove"]} Move
 * @typedef {Move["player"]} Seat
 * @typedef {typeof BLANK} Entry
 */

const BLANK = {
  text: "",
  /** Where a tap on the deck puts a card. */
  marking: /** @type {"hand" | Place} */ ("hand"),
  /** Whether the first cards and the marks are on show to be put right. A tap is then never a move. */
  correcting: false,
  /** Oldest first. */
  marks: /** @type {{ card: string, place: Place }[]} */ ([]),
  upcard: "",
  faceUp: "",
  taken: "",
  /** Who the player is, if the face-up card is the first upcard and is on offer. */
  offer: /** @type {"" | Seat} */ (""),
  stock: "",
  /** Whether the stock was counted before the hand had its extra card. */
  countedBeforeDraw: false,
  myScore: "",
  theirScore: "",
  /** Whether `text` is the hand as it was dealt. Otherwise it is a hand met in mid-round, with the marks above. */
  fromDeal: false,
  seat: /** @type {"" | Seat} */ (""),
  /** Both players' moves since. The API works out the table from them. */
  moves: /** @type {Move[]} */ ([]),
  /** The opponent's cards at the end. */
  shown: /** @type {string[]} */ ([]),
};

const OTHER = /** @type {const} */ ({ dealer: "non_dealer", non_dealer: "dealer" });

/** Version 1 has no deal and no moves, so it opens as a hand met in mid-round. */
export const store = createEntryStore("gin-rummy.hand", BLANK, { version: 3, migrate: fromBeforeVersion3 });

/** Undo took moves back without their being in `earlier`. @param {Record<string, any>} stored */
function fromBeforeVersion3({ entry, earlier }) {
  const listed = (/** @type {unknown} */ list) => (Array.isArray(list) ? list : []);
  const steps = listed(entry?.moves).map((_, count) => ({ ...entry, moves: entry.moves.slice(0, count), shown: [] }));
  return { entry: withoutIdleOffer(entry), earlier: [...listed(earlier), ...steps].map(withoutIdleOffer) };
}

/** Before version 3, an offer that did not apply gave no seat. The first move was the player's. @param {any} entry */
function withoutIdleOffer(entry) {
  const idle = entry?.offer === "dealer" && entry.moves?.[0]?.player === "non_dealer";
  return idle ? { ...entry, offer: "" } : entry;
}

/** Where nobody has said who dealt, the player is taken for the non-dealer. @type {(entry: Entry) => Seat} */
export const seatOf = ({ seat, offer }) => seat || offer || "non_dealer";

/** Moves are kept by seat, so they change seats with whoever made them. @type {(entry: Entry, said: Partial<Pick<Entry, "seat" | "offer">>) => Entry} */
export function takeSeat(entry, said) {
  const seated = { ...entry, ...said };
  if (seatOf(seated) === seatOf(entry)) return seated;
  return { ...seated, moves: entry.moves.map((move) => ({ ...move, player: OTHER[move.player] })) };
}

/** Either a move is missing before the refused one, or it is one too many. Only the player knows which. @param {Api["Violation"]} violation */
export const isOutOfPlace = ({ code }) => code === "out_of_turn" || code === "wrong_phase";

/** Where the API has refused a move, the new one goes there, and the later ones stay. @type {(entry: Entry, move: Move, violation?: Api["Violation"] | null) => Entry} */
export function addMove(entry, move, violation) {
  if (!violation) return { ...entry, moves: [...entry.moves, move] };
  return { ...entry, moves: entry.moves.toSpliced(violation.move, isOutOfPlace(violation) ? 0 : 1, move) };
}

/** @type {(entry: Entry, index: number) => Entry} */
export const removeMove = (entry, index) => ({ ...entry, moves: entry.moves.toSpliced(index, 1) });

/** @type {(entry: Entry, card: string) => Entry} */
export function toggleShown(entry, card) {
  const others = entry.shown.filter((shown) => shown !== card);
  return { ...entry, shown: entry.shown.includes(card) ? others : [...others, card] };
}

/** The cards that may have been on top of the pile. One that is now in the hand has just been taken. @param {Entry} entry */
function tops({ faceUp, marks }) {
  if (faceUp) return [faceUp];
  const last = (/** @type {Place[]} */ ...places) => marks.findLast((marked) => places.includes(marked?.place))?.card;
  return [last("threw"), last("threw", "pile")].flatMap((card) => card ?? []);
}

/** Another card as the one just taken means that the one in the hand was never on top. @type {(entry: Entry, taken: string, hand: string[]) => Entry} */
export function setTaken(entry, taken, hand) {
  const contradicted = taken ? [] : [entry.taken, ...tops(entry)].filter((card) => hand.includes(card));
  return {
    ...entry,
    taken,
    faceUp: hand.includes(entry.faceUp) ? "" : entry.faceUp,
    marks: entry.marks.filter((marked) => !contradicted.includes(marked?.card)),
  };
}

/** @type {(entry: Entry, stock: string, start: Situation) => Entry} */
export const countStock = (entry, stock, { drawn }) => ({ ...entry, stock, countedBeforeDraw: !drawn });

/** Text that is no count stays as it was typed. @param {string} stock */
const lessOne = (stock) => (/^\d+$/.test(stock.trim()) && Number(stock) > 0 ? String(Number(stock) - 1) : stock);

/** What was said of the last face-up card goes with it. Once play has gone on, the card is only being corrected. @type {(entry: Entry, faceUp: string) => Entry} */
export function turnUp(entry, faceUp) {
  return { ...entry, faceUp, taken: faceUp ? "" : entry.taken, offer: entry.moves.length ? entry.offer : "" };
}

/** Which card was just taken may have been read from the marks, and must outlast a change in them. @type {(entry: Entry, card: string, place: Place, start: Situation) => Entry} */
export const mark = (entry, card, place, { taken }) => toggleMark({ ...entry, taken }, card, place);

/** @type {(entry: Entry, card: string, place: Place) => Entry} */
function toggleMark(entry, card, place) {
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
  const taken = drawn ? [entry.faceUp, entry.taken, ...tops(entry)].find((card) => hand.includes(card)) : undefined;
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
    stock: entry.countedBeforeDraw && drawn && !taken ? lessOne(entry.stock) : entry.stock,
    upcard: entry.fromDeal || needsUpcard(rules) ? entry.upcard : "",
    marks,
    mayBeOffer: Boolean(faceUp && !drawn && rules?.upcard_offer && !marks.length),
  };
}

/** @typedef {ReturnType<typeof situation>} Situation */

/** Text goes as typed, for the API to say what is wrong with it. @param {string} text */
const number = (text) => /** @type {number | undefined} */ (text.trim() || undefined);

/** @type {(entry: Entry, situation: Situation) => NonNullable<Api["ReplayRequest"]["position"]>} */
export function markedPosition(entry, { hand, faceUp, taken, stock, upcard, marks, mayBeOffer }) {
  const at = (/** @type {Place[]} */ ...places) =>
    marks.filter(({ place }) => places.includes(place)).map(({ card }) => card);
  const top = faceUp ? [faceUp] : [];
  return {
    hand,
    discard_pile: [...at("pile", "threw"), ...top],
    // Once play has begun, the face-up card is the opponent's last discard.
    opponent_discards: [...at("threw"), ...(marks.length ? top : [])],
    opponent_known: at("took"),
    taken: taken || undefined,
    first_upcard: upcard || undefined,
    stock_count: number(stock),
    phase: mayBeOffer && entry.offer ? "offer" : undefined,
    is_dealer: seatOf(entry) === "dealer" || undefined,
  };
}

/** One score that is left blank is 0. @param {Entry} entry */
export function scores({ myScore, theirScore }) {
  if (!myScore.trim() && !theirScore.trim()) return null;
  return { my_score: number(myScore) ?? 0, opponent_score: number(theirScore) ?? 0 };
}
