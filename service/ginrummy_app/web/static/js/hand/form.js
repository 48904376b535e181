// Entering a hand, and whatever else the player has seen.

/** @import { Api } from "../shared/api.js" */
/** @import { Mark } from "../shared/deck.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Entry } from "./state.js" */
import { folded } from "../shared/answer.js";
import { cardField, tapInto } from "../shared/card-text.js";
import { written } from "../shared/cards.js";
import { cardMenu, menuField, numberField, segments } from "../shared/controls.js";
import { deck } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { hush, say } from "../shared/notices.js";
import { needsUpcard } from "../shared/rules.js";
import { percent } from "../shared/words.js";
import { hold, mark, store, turnUp } from "./state.js";

/** The id of the field for each part of a request. */
export const FIELDS = {
  "/hand": "hand-text",
  "/first_upcard": "hand-upcard",
  "/top_discard": "hand-top",
  "/taken": "hand-taken",
  "/stock_count": "hand-stock",
  "/my_score": "hand-my-score",
  "/opponent_score": "hand-their-score",
};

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

const OFFERS = [
  { value: "", label: "There in the course of play" },
  { value: "non_dealer", label: "The first upcard, and they dealt" },
  { value: "dealer", label: "The first upcard, and I dealt" },
];

/** @param {Answers} answers */
export function form(answers) {
  const { entry, hand, size, free, drawn, faceUp, taken, rules, failure } = answers;
  /** @type {(pointer: keyof FIELDS, name: Exclude<keyof Entry, "marks">, label: string) => Parameters<typeof numberField>[0]} */
  const field = (pointer, name, label) => ({
    id: FIELDS[pointer],
    label,
    fault: faultAt(failure, pointer),
    value: entry[name],
    onChange: (value) => store.dispatch(set, { [name]: value }),
  });
  const likely = answers.advice.reply?.opponent.likely_cards ?? [];
  const hint = PLACES[entry.marking]?.hint;
  return [
    needsUpcard(rules) && cardMenu(field("/first_upcard", "upcard", "First upcard")),
    cardField(
      { ...field("/hand", "text", "Your cards"), count: hand.length, size },
      { placeholder: "Tap below, or type: 789h kc …" },
    ),
    deck({ id: "hand-grid", mark: (card) => markOf(card, answers, likely), onTap: (card) => tap(card, answers) }),
    segments({
      name: "marking",
      legend: "Which cards you are tapping. Only your own are needed.",
      quiet: true,
      choices: Object.entries(PLACES).map(([value, { label, kind }]) => ({ value, label, kind })),
      value: entry.marking,
      onChange: (marking) => store.dispatch(set, { marking: /** @type {Entry["marking"]} */ (marking) }),
    }),
    hint && h("p", { class: "hint" }, hint, " This is optional, and sharpens the advice."),
    (answers.advice.waiting || likely.length > 0) &&
      h("p", { class: "hint" }, "A percentage is the estimated chance that the opponent holds that card."),
    (hand.length === size || (drawn && faceUp !== "")) &&
      cardMenu({
        ...field("/top_discard", "faceUp", drawn ? "Face-up card, left on the pile" : "Face-up card on offer"),
        value: faceUp,
        onChange: (card) => store.dispatch(turnUp, card),
        cards: free,
        none: drawn ? "Not said" : "Choose it, for advice on the draw",
      }),
    drawn &&
      cardMenu({
        ...field("/taken", "taken", "Just taken from the pile"),
        value: taken,
        cards: hand,
        none: "None: I drew from the stock",
      }),
    hand.length >= size &&
      folded(
        "The stock and the score",
        answers.mayBeOffer &&
          menuField({
            id: "hand-offer",
            label: `${written(faceUp)} is`,
            choices: OFFERS,
            value: entry.offer,
            onChange: (offer) => store.dispatch(set, { offer: /** @type {Entry["offer"]} */ (offer) }),
          }),
        numberField({
          ...field("/stock_count", "stock", "Cards left in the stock"),
          hint: "Needed only if you have not marked the whole pile.",
        }),
        h(
          "div",
          { class: "fields" },
          numberField(field("/my_score", "myScore", "Your score")),
          numberField(field("/opponent_score", "theirScore", "Their score")),
        ),
        h("p", { class: "hint" }, "With the scores, the advice plays to win the game and not the round."),
      ),
  ];
}

/** @type {(card: string, answers: Answers, likely: Api["AdviceReply"]["opponent"]["likely_cards"]) => Mark | undefined} */
function markOf(card, { entry, hand, faceUp, marks }, likely) {
  const place = hand.includes(card) ? "hand" : marks.find((marked) => marked.card === card)?.place;
  if (place === "hand" && entry.marking !== "hand") return { ...PLACES.hand, note: "in your hand" };
  if (place) return { ...PLACES[place], pressed: place === entry.marking };
  if (card === faceUp) return { kind: "gray", badge: "top", note: "face up on the pile" };
  const chance = likely.find((guess) => guess.card === card)?.chance;
  if (chance) return { kind: "likely", badge: percent(chance), note: `${percent(chance)} likely to be the opponent's` };
}

/** @type {(card: string, answers: Answers) => void} */
function tap(card, { entry: { marking }, hand, size }) {
  hush();
  if (marking !== "hand") {
    if (hand.includes(card)) say({ tone: "warn", text: `${written(card)} is in your hand.` });
    else store.dispatch(mark, card, marking);
    return;
  }
  tapInto(
    card,
    () => store.get().text,
    (text, before) => {
      if (before.length > size && !before.includes(card))
        say({ tone: "warn", text: "The hand is full: put a card back first." });
      else store.dispatch(hold, text, card, before.length === size && !before.includes(card));
    },
  );
}
