// One hand's cards, kept in step with the text box in which they can be typed or pasted.

import { newestOnly, readCards } from "./api.js";
import { inListOrder } from "./cards.js";
import { byId, onPause } from "./dom.js";

export function createHandField(name, onChange) {
  const input = byId(`${name}-text`);
  const reading = newestOnly();
  const field = {
    input,
    cards: [],
    /** Why the text could not be read, if so. */
    failure: null,
    set(cards) {
      callOff();
      reading();
      Object.assign(field, { cards, failure: null });
      input.value = cards.join(" ");
    },
    toggle(card) {
      const held = field.cards.includes(card);
      field.set(held ? field.cards.filter((other) => other !== card) : inListOrder([...field.cards, card]));
    },
    read() {
      const settle = (change) => {
        Object.assign(field, change);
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
  input.addEventListener("input", () => reading());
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
