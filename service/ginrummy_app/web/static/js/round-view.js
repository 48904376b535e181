// Settle a round.

import { goToAnswer, prompt, showAnswer } from "./answer.js";
import { Failure, ask, newestOnly } from "./api.js";
import { DECK, inListOrder, offerCards, written } from "./cards.js";
import { announce, byId, fill, onPause, showField } from "./dom.js";
import { clearFaults, showFailure } from "./faults.js";
import { createGrid } from "./grid.js";
import { createHandField } from "./hand-field.js";
import { offerToKeep } from "./keep.js";
import { createLaydown } from "./laydown.js";
import { UnreadableLink, readLink, writeLink } from "./link.js";
import { currentPad } from "./pad.js";
import { needsUpcard, rulesInFull, sameRules } from "./rules.js";
import { claimAnswer, rulingAnswer } from "./ruling.js";

// Under a smaller hand size, the first cards of each still make a knock with layoffs.
const EXAMPLE = {
  knocker: ["7H", "8H", "9H", "KC", "KD", "KS", "AS", "10H", "2C", "5C"],
  defender: ["5H", "6H", "QC", "QD", "QS", "9S", "10S", "JH", "3D", "4D"],
};
const OTHER = { knocker: "defender", defender: "knocker" };

const view = byId("round-view");
const answer = byId("round-answer");
const picking = byId("round-picking");
const [upcard, claim, claimFor] = ["round-upcard", "claim-points", "claim-winner"].map(byId);
const hands = {
  knocker: createHandField("knocker", cardsChanged),
  defender: createHandField("defender", cardsChanged),
};
const laydown = createLaydown(refresh);
const grid = createGrid(byId("round-grid"), tap);
const asking = newestOnly();
let size = EXAMPLE.knocker.length;
let badLink = null;
let laidFrom = ""; // The knocker's cards that any typed melds belong to.
// A link's rules hold for this view alone: opening one must not rescore the game on the pad.
let linkedRules = null;

export const rulesFromLink = () => linkedRules;
const knockerKey = () => inListOrder(hands.knocker.cards).join();
const active = () => picking.querySelector(":checked").value;

export function setLinkedRules(rules) {
  linkedRules = rules;
  byId("round-linked").hidden = !rules;
  dispatchEvent(new Event("rules-changed"));
}

function pick(role) {
  picking.querySelector(`[value=${role}]`).checked = true;
  grid.show({ knocker: hands.knocker.cards, defender: hands.defender.cards }, role);
}

function tap(card) {
  const role = active();
  const { cards } = hands[role];
  if (!cards.includes(card)) {
    if (hands[OTHER[role]].cards.includes(card))
      return grid.refuse(`${written(card)} is in the ${OTHER[role]}'s hand.`);
    if (cards.length >= size + (role === "knocker"))
      return grid.refuse(`The ${role}'s hand is full: put a card back first.`);
  }
  hands[role].toggle(card);
  const justFilled = cards.length < size && hands[role].cards.length === size;
  if (justFilled && hands[OTHER[role]].cards.length < size) {
    pick(OTHER[role]);
    announce(`Now the ${OTHER[role]}'s cards.`);
  }
  cardsChanged();
}

function cardsChanged() {
  badLink = null;
  if (laidFrom !== knockerKey()) laydown.input.value = "";
  laidFrom = knockerKey();
  refresh();
}

export function refresh() {
  pick(active());
  for (const hand of Object.values(hands)) hand.showCount(size);
  return asking(settle, show, fail);
}

async function settle() {
  const rules = linkedRules ?? currentPad().rules;
  const full = await rulesInFull(rules);
  size = Number.isInteger(full.hand_size) ? full.hand_size : size;
  for (const hand of Object.values(hands)) hand.showCount(size);
  showField(upcard, needsUpcard(full));
  const [knocker, defender] = [hands.knocker.cards, hands.defender.cards];
  const unread = badLink ?? hands.knocker.failure ?? hands.defender.failure ?? heldTwice(knocker, defender);
  if (unread) throw unread;
  if (knocker.length < size || defender.length < size) return null;

  const first_upcard = (needsUpcard(full) && upcard.value) || null;
  const bare = { knocker: { hand: knocker }, defender: { hand: defender }, first_upcard, rules };
  const request = { ...bare, knocker: { hand: knocker, melds: laydown.melds() } };
  const assumed = await ask("score", bare);
  const settled = { request, assumed, score: request.knocker.melds ? null : assumed };
  const claims = [{ points: claim.value.trim(), winner: claimFor.value || null }];
  try {
    settled.score ??= await ask("score", request);
    if (claims[0].points) [settled.claim] = (await ask("dispute", { ...request, claims })).claims;
  } catch (failure) {
    // A slip in the melds or the claim leaves their fields on show, to be put right.
    if (!failure.faults?.length) throw failure;
    settled.failure = failure;
  }
  return settled;
}

function heldTwice(knocker, defender) {
  const card = defender.find((held) => knocker.includes(held));
  const detail = card && `${written(card)} is in the knocker's hand too, and the deck has only one.`;
  return card && new Failure(detail, [{ pointer: "/defender", detail }]);
}

function show(settled) {
  clearFaults(view);
  byId("round-more").hidden = !settled;
  const link = followInAddress();
  if (!settled) {
    return showAnswer(answer, prompt(`Pick ${size} cards for each player, as they were held before any layoffs.`));
  }
  const { request, assumed, score, failure } = settled;
  showAnswer(answer, score && rulingAnswer(score));
  fill(byId("claim-verdict"), settled.claim && claimAnswer(settled.claim));
  laydown.show(assumed);
  offerToKeep(score && request, link, () => start({}));
  if (failure) showFailure(view, failure);
}

function fail(failure) {
  if (!badLink) followInAddress();
  showAnswer(answer);
  byId("round-more").hidden = true;
  showFailure(view, failure, { retry: badLink ? null : retry });
}

export function retry() {
  for (const hand of Object.values(hands)) hand.read();
}

/** The address follows what is entered, so that a reload keeps it. Returns its fragment. */
function followInAddress() {
  const [knocker, defender] = Object.values(hands).map((hand) => (hand.failure ? [] : hand.cards));
  const round = {
    knocker,
    defender,
    melds: laydown.input.value.trim(),
    upcard: upcard.value,
    claim: claim.value.trim(),
    claim_for: claimFor.value,
    rules: linkedRules ?? currentPad().rules,
  };
  const fragment = knocker.length || defender.length ? writeLink(round) : "#round";
  if (location.hash.startsWith("#round")) history.replaceState(null, "", fragment);
  return fragment;
}

async function start(round) {
  badLink = null;
  hands.knocker.set(round.knocker ?? []);
  hands.defender.set(round.defender ?? []);
  laydown.input.value = round.melds ?? "";
  laidFrom = knockerKey();
  upcard.value = round.upcard ?? "";
  claim.value = round.claim ?? "";
  claimFor.value = round.claim_for ?? "";
  pick("knocker");
  const own = !round.rules || sameRules(round.rules, currentPad().rules);
  setLinkedRules(own ? null : round.rules);
  await refresh();
  if (!view.hidden && answer.querySelector(".verdict")) goToAnswer(answer);
}

/** Show the view, with the round in this fragment if it holds one. */
export function open(fragment) {
  try {
    const round = readLink(fragment);
    return round ? start(round) : refresh();
  } catch (error) {
    if (!(error instanceof UnreadableLink)) throw error;
    badLink = new Failure(error.message);
    return refresh();
  }
}

offerCards(upcard, DECK, "Choose");
onPause(claim, refresh);
for (const menu of [upcard, claimFor]) menu.addEventListener("change", refresh);
for (const role of Object.keys(hands)) hands[role].input.addEventListener("focus", () => pick(role));
picking.addEventListener("change", () => pick(active()));
byId("round-example").addEventListener("click", () => {
  const [knocker, defender] = Object.values(EXAMPLE).map((cards) => inListOrder(cards.slice(0, size)));
  start({ knocker, defender, claim: "23" });
});
byId("round-clear").addEventListener("click", () => start({}));
byId("round-own-rules").addEventListener("click", () => {
  setLinkedRules(null);
  refresh();
});
