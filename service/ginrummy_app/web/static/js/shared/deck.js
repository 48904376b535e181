// The deck as 4 × 13 buttons. It is one tab stop, and the arrow keys move within it.

import { corner, DECK, RANKS, SUITS, spoken, suitName } from "./cards.js";
import { classes, h } from "./dom.js";

/**
 * @typedef {object} Mark
 * @property {string} [kind] A class.
 * @property {string} [badge] A few characters in the card's corner.
 * @property {string} [note] Added to its spoken name.
 * @property {boolean} [pressed]
 */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/** @param {{ id: string, mark: (card: string) => Mark | undefined, onTap: (card: string) => void, disabled?: boolean }} options */
export function deck({ id, mark, onTap, disabled = false }) {
  const button = (/** @type {string} */ card) => {
    const { kind, badge, note, pressed = false } = mark(card) ?? {};
    const props = {
      type: "button",
      class: classes(suitName(card), kind),
      tabindex: card === DECK[0] ? 0 : -1,
      "data-card": card,
      "data-badge": badge,
      "aria-pressed": pressed,
      "aria-label": spoken(card) + (note ? `, ${note}` : ""),
      "aria-disabled": disabled || null,
      onclick: () => disabled || onTap(card),
    };
    return h("button", props, corner(card));
  };
  const suits = Object.entries(SUITS).map(([suit, name]) =>
    h("div", { role: "group", "aria-label": name }, RANKS.map((rank) => rank + suit).map(button)),
  );
  const label = "The deck. Arrow keys move, and Space picks.";
  return h("div", { id, class: "grid", role: "group", "aria-label": label, onfocusin, onkeydown }, suits);
}

/** @param {Event} event */
const buttonsOf = (event) => [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];

/** @param {FocusEvent} event */
function onfocusin(event) {
  for (const button of buttonsOf(event)) button.tabIndex = button === event.target ? 0 : -1;
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const buttons = buttonsOf(event);
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const first = at - (at % RANKS.length);
  const to = { Home: first, End: first + RANKS.length - 1 }[event.key] ?? at + STEPS[event.key];
  if (Number.isNaN(to) || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(to % DECK.length)?.focus();
}
