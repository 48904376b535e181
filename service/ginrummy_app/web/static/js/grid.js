// The deck as 4 × 13 buttons. It is one tab stop, and the arrow keys move within it.

import { DECK, RANKS, SUITS, corner, spoken, suitClass } from "./cards.js";
import { fill, h } from "./dom.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

export function createGrid(holder, onTap) {
  const buttons = DECK.map((card, index) =>
    h(
      "button",
      { type: "button", "data-card": card, tabindex: index ? -1 : 0, onclick: () => onTap(card) },
      corner(card),
    ),
  );
  const suits = Object.values(SUITS).map((name, row) =>
    h("div", { role: "group", "aria-label": name }, buttons.slice(row * RANKS.length, (row + 1) * RANKS.length)),
  );
  const grid = h(
    "div",
    { class: "grid", role: "group", "aria-label": "The deck. Arrow keys move, and Space picks." },
    suits,
  );
  const refusal = h("p", { class: "hint refusal", role: "status" });

  grid.addEventListener("focusin", ({ target }) => {
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
  grid.addEventListener("keydown", (event) => {
    const at = buttons.indexOf(event.target);
    const first = at - (at % RANKS.length);
    const to = { Home: first, End: first + RANKS.length - 1 }[event.key] ?? at + STEPS[event.key];
    if (Number.isNaN(to) || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons.at(to % DECK.length).focus();
  });
  fill(holder, grid, refusal);

  return {
    /** `hands` maps an owner to its cards, and taps go to the `active` one. */
    show(hands, active) {
      refusal.textContent = "";
      DECK.forEach((card, index) => {
        const owner = Object.keys(hands).find((name) => hands[name].includes(card));
        const elsewhere = owner && owner !== active;
        const button = buttons[index];
        button.className = `${suitClass(card)} ${owner ?? ""}`;
        button.setAttribute("aria-pressed", owner === active);
        button.setAttribute("aria-label", spoken(card) + (elsewhere ? `, in the ${owner}'s hand` : ""));
      });
    },
    refuse(reason) {
      refusal.textContent = reason;
    },
  };
}
