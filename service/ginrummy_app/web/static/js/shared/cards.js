// Drawing cards. A card is its name in the API, such as "10H".

/** @import { Api } from "./api.js" */
/** @import { Content, Props } from "./dom.js" */
import { classes, h } from "./dom.js";
import { titled } from "./words.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/** @type {Record<string, string>} */
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const RANK_WORDS = { A: "ace", J: "jack", Q: "queen", K: "king" };
export const AS_TEXT = "\uFE0E"; // Or a phone draws the suit as an emoji.

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const suitOf = (card) => card.slice(-1);
/** @param {string} card */
const pip = (card) => SYMBOLS[suitOf(card)] + AS_TEXT;
/** @param {string} card */
export const written = (card) => rankOf(card) + pip(card);
/** @param {string} card */
export const suitName = (card) => SUITS[suitOf(card)];
/** @param {string} card */
export const spoken = (card) => `${RANK_WORDS[rankOf(card)] ?? rankOf(card)} of ${suitName(card)}`;
/** @param {string[]} cards */
export const inListOrder = (cards) => DECK.flatMap((card) => cards.filter((held) => held === card));
/** @param {string} card */
export const corner = (card) => [h("b", {}, rankOf(card)), h("i", {}, pip(card))];

/**
 * A card on the table, or with `onclick` a button. `kind` is a class, and `note` is added to its spoken name.
 * @param {string} card
 * @param {{ kind?: string, note?: string } & Props} options
 */
export function cardFace(card, { kind = "", note = "", ...props } = {}) {
  const shared = { key: card, class: classes("card", suitName(card), kind), "aria-label": spoken(card) + note };
  const role = props.onclick ? { type: "button", "data-card": card } : { role: "img" };
  return h(props.onclick ? "button" : "span", { ...shared, ...role, ...props }, corner(card), h("em", {}, pip(card)));
}

/** @param {string[]} cards */
export const faces = (cards) => cards.map((card) => cardFace(card));

/** Small cards, for a line of text or a list. @param {string[]} cards */
export function chips(cards) {
  const small = cards.map((card) => cardFace(card, { kind: "chip" }));
  return h("span", { class: "chips" }, small);
}

/** Overlapping cards with a caption, as they would lie on the table. @type {(caption: Content, cards: Content, kind?: string) => Content} */
export function fan(caption, cards, kind = "") {
  return h("figure", { class: classes("fan", kind) }, h("div", {}, cards), h("figcaption", {}, caption));
}

/** @param {Api["Meld"]} meld */
export const meldFan = (meld) => fan(titled(meld.kind), faces(meld.cards));

/** @param {{ unmatched: string[] | null, deadwood: number }} side */
export function unmatchedFan({ unmatched, deadwood }) {
  return unmatched?.length ? fan(`Unmatched: ${deadwood}`, faces(unmatched), "loose") : null;
}

/** @param {Api["Meld"][]} melds */
export function meldChips(melds) {
  const groups = melds.map((meld) => chips(meld.cards));
  return h("span", { class: "melds" }, groups);
}

/** A sentence from the API, with its cards picked out. @type {(text: string) => Content} */
export function sentence(text) {
  const parts = text.split(/((?:10|[2-9AJQK])[♣♦♥♠])\uFE0E?/);
  return parts.map((part, index) => {
    if (index % 2 === 0) return part;
    const card = rankOf(part) + Object.keys(SYMBOLS).find((suit) => SYMBOLS[suit] === suitOf(part));
    return h("span", { class: `named ${suitName(card)}`, role: "img", "aria-label": spoken(card) }, written(card));
  });
}
