// One hand's cards, kept in step with the text box in which they can be typed or pasted.

import { newestOnly, readCards } from "./api.js";
import { inListOrder } from "./cards.js";
import { byId, onPause } from "./dom.js";

export function createHandField(name, onChange) {
  const input = byId(`${name}-text`);
  const reading = newestOnly();
  let unread = false; // Whether the text says something other than `cards`.
  const field = {
    input,
    cards: [],
    /** Why the text could not be read, if so. */
    failure: null,
    set(cards) {
      callOff();
      reading();
      unread = false;
      Object.assign(field, { cards, failure: null });
      input.value = cards.join(" ");
    },
    toggle(card) {
      if (unread) {
        input.value += ` ${card}`;
        return field.read();
      }
      const held = field.cards.includes(card);
      field.set(held ? field.cards.filter((other) => other !== card) : inListOrder([...field.cards, card]));
    },
    read() {
      const settle = (change) => {
        Object.assign(field, change);
        unread = Boolean(field.failure);
        onChange();
      };
      reading(
        () => (input.value.trim() ? readCards(input.value) : []),
        (cards) => settle({ cards, failure: null }),
        (failure) => {
          for (const fault of failure.faults) fault.pointer = input.dataset.pointer;
          settle({ failure });
        },
      );
    },
    showCount(size) {
      const count = field.cards.length;
      byId(`${name}-count`).textContent = count > size ? `${count} cards` : `${count} of ${size}`;
    },
  };
  const callOff = onPause(input, field.read);
  input.addEventListener("input", () => {
    unread = true;
    reading();
  });
  // A text box would join pasted lines with nothing between them.
  input.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    input.setRangeText(text.trim().replace(/[\r\n]+/g, ", "), input.selectionStart, input.selectionEnd, "end");
    input.dispatchEvent(new Event("input"));
  });
  return field;
}
