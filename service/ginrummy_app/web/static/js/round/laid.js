// A box for what a player laid. Until it is changed it holds the best play, so that only the difference need be typed.

/** @import { Api } from "../shared/api.js" */
/** @import { Field, Value } from "../shared/controls.js" */
import { textField, VERBATIM } from "../shared/controls.js";
import { redraw } from "../shared/store.js";
import { NONE } from "./answers.js";

/** @param {Pick<Api["Result"]["knocker"], "melds">} side */
export const meldsAsText = ({ melds }) => melds?.map((meld) => meld.cards.join(" ")).join(", ") ?? "";

/** @param {Field & Value} field @param {string} assumed What the ruling assumes while the field is blank. */
export function laidField(field, assumed) {
  // A box that has just been emptied must not fill itself under the caret.
  const box = document.activeElement;
  const emptied = box instanceof HTMLInputElement && box.id === field.id && !box.value.trim();
  const assuming = !field.value.trim() && !emptied;
  return textField(
    { ...field, value: assuming ? assumed : field.value, kind: assuming ? "assumed" : undefined },
    { ...VERBATIM, placeholder: assumed || NONE, onblur: redraw },
  );
}
