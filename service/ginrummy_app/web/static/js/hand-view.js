// Analyze a hand.

import { goToAnswer, prompt, showAnswer } from "./answer.js";
import { ask, newestOnly } from "./api.js";
import { DECK, inListOrder, offerCards } from "./cards.js";
import { byId, showField } from "./dom.js";
import { clearFaults, showFailure } from "./faults.js";
import { createGrid } from "./grid.js";
import { handAnswer } from "./hand-answer.js";
import { createHandField } from "./hand-field.js";
import { currentPad } from "./pad.js";
import { needsUpcard, rulesInFull } from "./rules.js";

const EXAMPLE = ["7H", "8H", "9H", "KC", "KD", "KS", "AS", "10H", "2C", "5C"];

const view = byId("hand-view");
const answer = byId("hand-answer");
const [upcard, faceUp, taken] = ["hand-upcard", "hand-top", "hand-taken"].map(byId);
const hand = createHandField("hand", refresh);
const grid = createGrid(byId("hand-grid"), tap);
const asking = newestOnly();
export const retry = hand.read;
let size = EXAMPLE.length;

function tap(card) {
  if (hand.cards.length > size && !hand.cards.includes(card))
    return grid.refuse("The hand is full: put a card back first.");
  hand.toggle(card);
  refresh();
}

export function refresh() {
  grid.show({ hand: hand.cards }, "hand");
  hand.showCount(size);
  offerCards(
    faceUp,
    DECK.filter((card) => !hand.cards.includes(card)),
    "Not given",
  );
  offerCards(taken, hand.cards, "None");
  return asking(analyze, show, fail);
}

async function analyze() {
  const { rules } = currentPad();
  const full = await rulesInFull(rules);
  size = full.hand_size;
  const { cards, failure } = hand;
  hand.showCount(size);
  showField(upcard, needsUpcard(full));
  showField(faceUp, cards.length === size);
  showField(taken, cards.length === size + 1);
  if (failure) throw failure;
  if (cards.length < size) return null;
  const request = { hand: cards, rules, first_upcard: (needsUpcard(full) && upcard.value) || null };
  if (cards.length > size) return [await ask("analyze", { ...request, taken: taken.value || null })];
  return Promise.all([ask("analyze", request), ask("draws", { ...request, top_discard: faceUp.value || null })]);
}

function show(replies) {
  clearFaults(view);
  const wanted = `Pick ${size} cards to see the best melds, or ${size + 1} to see the best discard.`;
  showAnswer(answer, replies ? handAnswer(...replies) : prompt(wanted));
}

function fail(failure) {
  showAnswer(answer);
  showFailure(view, failure, { retry });
}

async function start(cards, turnedUp = "") {
  hand.set(inListOrder(cards));
  offerCards(faceUp, DECK, "");
  upcard.value = faceUp.value = turnedUp;
  taken.value = "";
  await refresh();
  if (answer.querySelector(".verdict")) goToAnswer(answer);
}

function deal() {
  asking(
    () => ask("deal", { rules: currentPad().rules }),
    (dealt) => start(dealt.non_dealer_hand, dealt.first_upcard),
    (failure) => showFailure(view, failure, { retry: deal }),
  );
}

offerCards(upcard, DECK, "Choose");
for (const menu of [upcard, faceUp, taken]) menu.addEventListener("change", refresh);
byId("hand-example").addEventListener("click", () => start(EXAMPLE.slice(0, size)));
byId("hand-deal").addEventListener("click", deal);
byId("hand-clear").addEventListener("click", () => start([]));
