// Your cards, melds first. They are one tab stop, and the arrow keys move among them.

/** @import { Content } from "../shared/dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Turn } from "./turn.js" */
import { cardFace, RANKS, rankOf } from "../shared/cards.js";
import { classes, h } from "../shared/dom.js";

/** As many as fit across a phone at 44 px each. */
const MOST_IN_A_ROW = 7;

/** @type {(scene: Scene | null, turn: Turn) => Content} */
export function hand(scene, turn) {
  const cards = scene ? arranged(scene) : [];
  const last = scene?.history.at(-1);
  const fresh = last && last.player === scene?.seat ? last.card : null;
  const tabStop = [turn.raised, fresh, cards[0]?.card].find((one) => cards.some(({ card }) => card === one));
  const second = secondRow(cards);
  const faces = cards.map(({ card, meld, first }, index) => {
    const stays = turn.discarding && !turn.mayThrow(card);
    const advised = turn.discarding && turn.advised?.card === card;
    const notes = [meld ? `in a ${meld}` : "unmatched", card === fresh && "new", stays && "must stay"];
    return cardFace(card, {
      kind: classes(meld && "melded", first && "first", index === second && "wraps", advised && "hinted"),
      note: `, ${notes.filter(Boolean).join(", ")}`,
      tabindex: card === tabStop ? 0 : -1,
      "aria-pressed": card === turn.raised,
      "aria-disabled": !turn.discarding,
      "data-new": card === fresh,
      "data-piece": card,
      "data-from": "play-stock",
      onclick: () => turn.tapCard(card),
      created: card === fresh && takeFocusFromTable,
    });
  });
  const rows = [...faces.slice(0, second), h("span", { key: "break", class: "row-break" }), ...faces.slice(second)];
  return h("div", { id: "play-hand", role: "group", "aria-label": "Your hand" }, rows);
}

/** After a draw the next move is in the hand. @param {HTMLElement} card */
function takeFocusFromTable(card) {
  const focused = document.activeElement;
  if (focused === document.body || focused?.closest(".card-table")) card.focus({ preventScroll: true });
}

/** Unmatched cards go by rank, which puts pairs and near runs side by side. @param {Scene} scene */
function arranged({ melds, unmatched }) {
  const place = (/** @type {string} */ card) => RANKS.indexOf(rankOf(card));
  const melded = [...melds]
    .sort((a, b) => b.cards.length - a.cards.length)
    .flatMap(({ kind, cards }) => cards.map((card, index) => ({ card, meld: kind, first: index === 0 })));
  const byRank = [...unmatched].sort((a, b) => place(a) - place(b));
  return [...melded, ...byRank.map((card, index) => ({ card, meld: "", first: index === 0 }))];
}

/** Where a phone starts the second row: between groups if it can, and else not within a meld or a pair. @param {ReturnType<typeof arranged>} cards */
function secondRow(cards) {
  const cost = (/** @type {number} */ index) => {
    const { card, first, meld } = cards[index];
    const paired = rankOf(card) === rankOf(cards[index - 1].card);
    return Math.abs(index - cards.length / 2) + (first ? 0 : meld ? 30 : paired ? 20 : 10);
  };
  const fitting = [...cards.keys()].filter((index) => Math.max(index, cards.length - index) <= MOST_IN_A_ROW);
  return fitting.filter((index) => index > 0).sort((a, b) => cost(a) - cost(b))[0] ?? 0;
}
