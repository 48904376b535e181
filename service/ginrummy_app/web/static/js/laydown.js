// How the knocker really laid down: one of the lay-downs that change the result, or any melds typed.

import { byId, fill, h, onPause } from "./dom.js";
import { laydownLabel } from "./ruling.js";

const NO_MELDS = "none";

export function createLaydown(onChange) {
  const input = byId("laydown-text");
  const choices = byId("laydown-choices");
  let shown;
  onPause(input, onChange);

  function choice(result, text, note = "") {
    const choose = () => {
      input.value = text;
      onChange();
    };
    const radio = h("input", { type: "radio", name: "laydown", value: text, onchange: choose });
    return h("label", { class: "check choice" }, radio, laydownLabel(result, note));
  }

  return {
    input,
    /** The melds for a request, or null to have them assumed. */
    melds() {
      const text = input.value.trim();
      if (!text) return null;
      return text.toLowerCase() === NO_MELDS ? [] : text.split(/[,;|]/).filter((meld) => meld.trim());
    },
    /** `assumed` is the score with nothing declared, so that the choices stay put while one is tried. */
    show(assumed) {
      const results = [assumed, ...assumed.other_laydowns];
      const texts = results.map(
        ({ knocker }) => knocker.melds.map((meld) => meld.cards.join(" ")).join(", ") || NO_MELDS,
      );
      const key = JSON.stringify([texts, results.map((result) => [result.outcome, result.points])]);
      if (key !== shown) {
        // Drawing the same choices again would take the keyboard's focus from them.
        fill(
          choices,
          results.map((result, index) => (index ? choice(result, texts[index]) : choice(result, "", " (assumed)"))),
        );
        byId("laydown").open = results.length > 1 || input.value !== "";
        shown = key;
      }
      for (const radio of choices.querySelectorAll("input")) radio.checked = radio.value === input.value.trim();
    },
  };
}
