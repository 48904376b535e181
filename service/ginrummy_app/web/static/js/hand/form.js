// The left of the screen: a position that is being marked, or a round that is being followed.

/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Entry } from "./state.js" */
/** @import { Step } from "./steps.js" */
import { folded } from "../shared/answer.js";
import { cardField } from "../shared/card-text.js";
import { written } from "../shared/cards.js";
import { button, cardMenu, menuField, numberField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { hush, reveal } from "../shared/notices.js";
import { needsUpcard } from "../shared/rules.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { moveLog } from "./log.js";
import { markedDeck, markingChoice } from "./marking.js";
import { stepPanel } from "./prompt.js";
import { countStock, setTaken, store, takeSeat, turnUp } from "./state.js";
import { askNext, DEALERS, nextStep } from "./steps.js";

/** The id of the field for each part of a request. */
export const FIELDS = {
  "/position/hand": "hand-text",
  "/position/first_upcard": "hand-upcard",
  "/position/stock_count": "hand-stock",
  "/hand": "hand-text",
  "/dealer_hand": "hand-text",
  "/non_dealer_hand": "hand-text",
  "/first_upcard": "hand-upcard",
  "/top_discard": "hand-top",
  "/taken": "hand-taken",
  "/stock_count": "hand-stock",
  "/my_score": "hand-my-score",
  "/opponent_score": "hand-their-score",
};

const OFFERS = [
  { value: "", label: "There in the course of play" },
  { value: "non_dealer", label: "The first upcard, and they dealt" },
  { value: "dealer", label: "The first upcard, and I dealt" },
];

/** @type {(now: Answers) => Content} */
export function form(now) {
  if (now.correcting) return [correctingNotice(), markingForm(now, null)];
  const step = nextStep(now);
  return now.following ? followingForm(now, step) : markingForm(now, step);
}

function correctMarks() {
  hush();
  store.aim({ correcting: true });
  ignoreSecondTap();
  reveal("hand-correcting");
}

function correctingNotice() {
  const goBack = () => {
    store.aim({ correcting: false, marking: "hand" });
    askNext();
  };
  return h(
    "div",
    { id: "hand-correcting", class: "notice", tabindex: -1 },
    h("p", {}, "This is the table as you joined it. Your moves since then are kept."),
    button("Back to the round", goBack, { class: "primary" }),
  );
}

/** @type {(now: Answers, step: Step | null) => Content} */
function followingForm(now, step) {
  const { entry, rules, missing } = now;
  const underWay = entry.moves.length > 0;
  const hasUpcard = entry.fromDeal ? underWay || entry.upcard !== "" : needsUpcard(rules);
  return [
    stepPanel(now, step),
    !underWay && missing !== "seat" && handField(now, "Your cards"),
    step?.cards === "deck" && markedDeck(now, step),
    folded(
      "The first cards and the score",
      entry.seat !== "" && dealerField(now),
      underWay && handField(now, "The cards that you began with"),
      !entry.fromDeal && button("Correct the cards and marks", correctMarks),
      hasUpcard && upcardField(now),
      scoreFields(now),
    ),
    underWay && moveLog(now),
  ];
}

/** @type {(now: Answers, step: Step | null) => Content} */
function markingForm(now, step) {
  const { entry, rules } = now;
  const { hand, size, free, drawn, faceUp, taken, stock, mayBeOffer } = now.start;
  return [
    needsUpcard(rules) && upcardField(now),
    handField(now, "Your cards"),
    markedDeck(now, null),
    markingChoice(now),
    (hand.length === size || (drawn && faceUp !== "")) &&
      cardMenu({
        ...field(now, "/top_discard", "faceUp", drawn ? "Face-up card, left on the pile" : "Face-up card on offer"),
        value: faceUp,
        onChange: (card) => store.dispatch(turnUp, card),
        cards: free,
        none: drawn ? "Not said" : "Choose it, for advice on the draw",
      }),
    drawn &&
      cardMenu({
        ...field(now, "/taken", "taken", "Just taken from the pile"),
        value: taken,
        onChange: (card) => store.dispatch(setTaken, card, hand),
        cards: hand,
        none: "None: I drew from the stock",
      }),
    !now.correcting && (step || now.round.replay.waiting) && stepPanel(now, step && whileMarking(entry, step)),
    hand.length >= size &&
      folded(
        "The stock and the score",
        mayBeOffer &&
          menuField({
            id: "hand-offer",
            label: `${written(faceUp)} is`,
            choices: OFFERS,
            value: entry.offer,
            onChange: (offer) => store.dispatch(takeSeat, { offer: /** @type {Entry["offer"]} */ (offer) }),
          }),
        numberField({
          ...field(now, "/stock_count", "stock", "Cards left in the stock"),
          value: stock,
          onChange: (count) => store.dispatch(countStock, count, now.start),
          hint: "Needed only if you have not marked the whole pile.",
        }),
        scoreFields(now),
      ),
  ];
}

/** While taps on the deck are marks, they cannot answer. @type {(entry: Entry, step: Step) => Step} */
function whileMarking({ marking }, step) {
  if (marking === "hand" || step.cards !== "deck") return step;
  return { ...step, hint: "Choose Mine, and tap it on the deck." };
}

/**
 * @param {Answers} now
 * @param {keyof FIELDS} pointer
 * @param {"text" | "upcard" | "faceUp" | "taken" | "stock" | "myScore" | "theirScore"} name
 * @param {string} label
 */
function field({ entry, failure }, pointer, name, label) {
  const id = FIELDS[pointer];
  const pointers = Object.entries(FIELDS).flatMap(([start, other]) => (other === id ? start : []));
  const onChange = (/** @type {string} */ value) => store.dispatch(set, { [name]: value });
  return { id, label, fault: faultAt(failure, ...pointers), value: entry[name], onChange };
}

/** @type {(now: Answers, label: string) => Content} */
function handField(now, label) {
  const { hand, size } = now.start;
  const use = (/** @type {string[]} */ cards) => store.dispatch(set, { text: cards.join(" ") });
  const photo = { whose: "your", held: hand, most: size + 1, use };
  return cardField(
    { ...field(now, "/hand", "text", label), count: hand.length, size, photo },
    { placeholder: "Tap below, or type: 789h kc …" },
  );
}

/** @type {(now: Answers) => Content} */
const dealerField = ({ entry }) =>
  menuField({
    id: "hand-seat",
    label: "Who dealt",
    choices: DEALERS,
    value: entry.seat,
    onChange: (seat) => store.dispatch(takeSeat, { seat: /** @type {Entry["seat"]} */ (seat) }),
  });

/** @type {(now: Answers) => Content} */
const upcardField = (now) => cardMenu(field(now, "/first_upcard", "upcard", "First upcard"));

/** @type {(now: Answers) => Content} */
const scoreFields = (now) => [
  h(
    "div",
    { class: "fields" },
    numberField(field(now, "/my_score", "myScore", "Your score")),
    numberField(field(now, "/opponent_score", "theirScore", "Their score")),
  ),
  h("p", { class: "hint" }, "With the scores, the advice plays to win the game and not the round."),
];
