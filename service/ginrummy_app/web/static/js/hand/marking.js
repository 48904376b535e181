// The deck: what is known of each card, and what a tap on one does.

/** @import { Mark } from "../shared/deck.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Entry } from "./state.js" */
/** @import { Step } from "./steps.js" */
import { tapInto } from "../shared/card-text.js";
import { written } from "../shared/cards.js";
import { segments } from "../shared/controls.js";
import { deck } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { hush, say } from "../shared/notices.js";
import { percent } from "../shared/words.js";
import { mark, store } from "./state.js";
import { follow } from "./steps.js";

const PLACES = {
  hand: { label: "Mine", kind: "gold", badge: "✓", note: "", hint: "" },
  pile: { label: "Pile", kind: "gray", badge: "pile", note: "in the pile", hint: "Tap the cards buried in the pile." },
  threw: {
    label: "They threw",
    kind: "gray",
    badge: "threw",
    note: "thrown by the opponent",
    hint: "Tap the cards in the pile that the opponent threw, oldest first.",
  },
  took: {
    label: "They took",
    kind: "blue",
    badge: "took",
    note: "picked up by the opponent",
    hint: "Tap the cards that the opponent took from the pile and still holds.",
  },
};
const HELD = { ...PLACES.hand, note: "in your hand" };
const FACE_UP = { kind: "gray", badge: "top", note: "face up on the pile" };
const SHOWN = { kind: "blue", badge: "✓", pressed: true };

/** A tap answers `step`, if that takes a card. @type {(now: Answers, step: Step | null) => Content} */
export function markedDeck(now, step) {
  const { entry, following, correcting, missing, advice } = now;
  const likely = advice.reply?.opponent.likely_cards ?? [];
  /** @type {(card: string) => Mark | undefined} */
  const guess = (card) => {
    const chance = likely.find((one) => one.card === card)?.chance;
    if (chance)
      return { kind: "likely", badge: percent(chance), note: `${percent(chance)} likely to be the opponent's` };
  };
  const inPlay = following && !correcting;
  const placeOf = inPlay && !missing ? followedPlace : markedPlace;
  /** @param {string} card */
  function onTap(card) {
    // Until a move is made, the hand on show is the one that was entered.
    const entered = !entry.moves.length && now.start.hand.includes(card);
    if (step?.onCard && !entered) step.onCard(card);
    else tap(card, now);
  }
  return deck({
    id: "hand-grid",
    mark: (card) => placeOf(card, now) ?? guess(card),
    onTap,
    disabled: inPlay && now.round.replay.waiting,
  });
}

/** @type {(now: Answers) => Content} */
export function markingChoice({ entry, advice }) {
  const hint = PLACES[entry.marking]?.hint;
  return [
    segments({
      name: "marking",
      legend: "Which cards you are tapping. Only your own are needed.",
      quiet: true,
      choices: Object.entries(PLACES).map(([value, { label, kind }]) => ({ value, label, kind })),
      value: entry.marking,
      onChange: (marking) => store.aim({ marking: /** @type {Entry["marking"]} */ (marking) }),
    }),
    hint && h("p", { class: "hint" }, hint, " This is optional, and sharpens the advice."),
    (advice.waiting || advice.reply) &&
      h("p", { class: "hint" }, "A percentage is the estimated chance that the opponent holds that card."),
  ];
}

/** @type {(card: string, now: Answers) => Mark | undefined} */
function markedPlace(card, { entry, start: { hand, faceUp, marks } }) {
  const place = hand.includes(card) ? "hand" : marks.find((marked) => marked.card === card)?.place;
  if (place === "hand" && entry.marking !== "hand") return HELD;
  if (place) return { ...PLACES[place], pressed: place === entry.marking };
  if (card === faceUp) return FACE_UP;
}

/** @type {(card: string, now: Answers) => Mark | undefined} */
function followedPlace(card, { entry, table, over }) {
  if (over && entry.shown.includes(card)) return SHOWN;
  if (table?.hand.includes(card)) return HELD;
  if (table?.theirs.includes(card)) return PLACES.took;
  if (table?.pile.includes(card)) return card === table.pile.at(-1) ? FACE_UP : PLACES.pile;
}

/** @type {(card: string, now: Answers) => void} */
function tap(card, now) {
  const { marking } = now.entry;
  hush();
  if (marking === "hand")
    tapInto(
      card,
      () => store.get().text,
      (text, before) => tapOwnCard(card, text, before, now),
    );
  else if (now.start.hand.includes(card)) say({ tone: "warn", text: `${written(card)} is in your hand.` });
  else store.dispatch(mark, card, marking, now.start);
}

/**
 * Once the screen asks for a card, a tap answers it, and play goes on from there. Until then it changes the hand.
 * @type {(card: string, text: string, before: string[], now: Answers) => void}
 */
function tapOwnCard(card, text, before, now) {
  const { entry, correcting, missing } = now;
  const { size, faceUp } = now.start;
  const held = before.includes(card);
  const toDraw = !correcting && (entry.fromDeal ? missing !== "hand" : faceUp && before.length === size);
  const toThrow = !correcting && !entry.fromDeal && before.length === size + 1;
  // The tap may have been meant to correct the hand.
  const takeOut = { label: "Take it out", run: () => store.dispatch(() => ({ ...entry, text })) };
  if (toDraw && held) say({ tone: "warn", text: `${written(card)} is in your hand.`, action: takeOut });
  else if (toDraw) follow(now, card === faceUp ? "take" : "draw", card);
  else if (toThrow && held) {
    follow(now, "discard", card);
    say({ text: `You threw ${written(card)}. Was it never in your hand?`, action: takeOut });
  } else if (!held && before.length > size) say({ tone: "warn", text: "The hand is full." });
  else store.dispatch(set, { text });
}
