// @ts-nocheck
// Drawing cards. A card is its name in the API, such as "10H".

import { fill, h } from "./dom.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const RANK_WORDS = { A: "ace", J: "jack", Q: "queen", K: "king" };
const AS_TEXT = "\uFE0E"; // Or a phone draws the suit as an emoji.

export const rankOf = (card) => card.slice(0, -1);
const suitOf = (card) => card.slice(-1);
const pip = (card) => SYMBOLS[suitOf(card)] + AS_TEXT;

export const written = (card) => rankOf(card) + pip(card);
export const spoken = (card) => `${RANK_WORDS[rankOf(card)] ?? rankOf(card)} of ${SUITS[suitOf(card)]}`;
export const inListOrder = (cards) => DECK.filter((card) => cards.includes(card));
export const suitClass = (card) => SUITS[suitOf(card)];

export function corner(card) {
  return [h("b", {}, rankOf(card)), h("i", {}, pip(card))];
}

export function cardFace(card, { kind = "", note = "" } = {}) {
  const attributes = { class: `card ${suitClass(card)} ${kind}`, role: "img", "aria-label": spoken(card) + note };
  return h("span", attributes, corner(card), h("em", {}, pip(card)));
}

export function chips(cards) {
  return h(
    "span",
    { class: "chips" },
    cards.map((card) => cardFace(card, { kind: "chip" })),
  );
}

/** Overlapping cards with a caption, as they would lie on the table. */
export function fan(caption, faces, kind = "") {
  return h("figure", { class: `fan ${kind}` }, h("div", {}, faces), h("figcaption", {}, caption));
}

/** A sentence from the API, with its cards picked out. */
export function sentence(text) {
  return text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((part, index) => {
    if (index % 2 === 0) return part;
    const card = rankOf(part) + Object.keys(SYMBOLS).find((suit) => SYMBOLS[suit] === suitOf(part));
    return h("span", { class: `named ${suitClass(card)}`, role: "img", "aria-label": spoken(card) }, written(card));
  });
}

/** Offer these cards in a menu, keeping its choice if that is still among them. */
export function offerCards(select, cards, none) {
  const chosen = select.value;
  const options = cards.map((card) => h("option", { value: card, "aria-label": spoken(card) }, written(card)));
  fill(select, h("option", { value: "" }, none), options);
  select.value = cards.includes(chosen) ? chosen : "";
}
