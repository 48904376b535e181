// Buttons and fields. Each shows the value that it is given, and reports a change: the store holds the value.

/** @import { Content, Props } from "./dom.js" */
import { DECK, sentence, spoken, written } from "./cards.js";
import { classes, h } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {Content} label
 * @property {string} [fault] What is wrong with it, shown beneath.
 * @property {Content} [hint]
 * @property {string} [kind] A class.
 *
 * @typedef {{ value: string, onChange: (value: string) => void }} Value
 * @typedef {{ value: string, label: Content, kind?: string, spoken?: string }} Choice
 */

/** For text that is not prose, which a phone would otherwise "correct". */
export const VERBATIM = { autocorrect: "off", autocapitalize: "off", spellcheck: "false" };

/** @param {Event} event */
const controlOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** A screen's heading, with any buttons beside it. @type {(title: Content, ...beside: Content[]) => Content} */
export const heading = (title, ...beside) => h("div", { class: "heading" }, h("h2", { tabindex: -1 }, title), beside);

/** @type {(label: Content, onclick: (event: MouseEvent) => void, props?: Props) => Content} */
export const button = (label, onclick, props = {}) => h("button", { type: "button", onclick, ...props }, label);

/** @type {(field: Field, tag: string, props: Props, children?: Content) => Content} */
function labeled({ id, label, fault, hint, kind }, tag, props, children) {
  const about = classes(Boolean(hint) && `${id}-hint`, fault && `${id}-fault`) || null;
  return h(
    "div",
    { class: classes("field", kind), id: `${id}-field` },
    h("label", { for: id }, label),
    h(tag, { id, "aria-invalid": fault ? true : null, "aria-describedby": about, ...props }, children),
    fault && h("p", { class: "fault", id: `${id}-fault` }, sentence(fault)),
    hint && h("p", { class: "hint", id: `${id}-hint` }, hint),
  );
}

/** @type {(field: Field & Value, props?: Props) => Content} */
export function textField({ value, onChange, ...field }, props = {}) {
  const oninput = (/** @type {Event} */ event) => onChange(controlOf(event).value);
  return labeled(field, "input", { value, oninput, autocomplete: "off", ...props });
}

/** @type {typeof textField} */
export function textArea({ value, onChange, ...field }, props = {}) {
  const oninput = (/** @type {Event} */ event) => onChange(controlOf(event).value);
  return labeled(field, "textarea", { value, oninput, ...props });
}

/** Its value stays text, so that the API can say what is wrong with it. @type {typeof textField} */
export const numberField = (field, props = {}) => textField(field, { inputmode: "numeric", ...props });

/** @type {(field: Field & Value & { choices: Choice[] }) => Content} */
export function menuField({ value, onChange, choices, ...field }) {
  const options = choices.map((choice) =>
    h("option", { key: choice.value, value: choice.value, "aria-label": choice.spoken }, choice.label),
  );
  const onchange = (/** @type {Event} */ event) => onChange(controlOf(event).value);
  return labeled(field, "select", { value, onchange }, options);
}

/** `none` labels the empty choice. @type {(field: Field & Value & { cards?: string[], none?: string }) => Content} */
export function cardMenu({ cards = DECK, none = "Choose", ...field }) {
  const choices = cards.map((card) => ({ value: card, label: written(card), spoken: spoken(card) }));
  return menuField({ ...field, choices: [{ value: "", label: none }, ...choices] });
}

/** @type {(field: Field & { checked: boolean, onChange: (checked: boolean) => void }) => Content} */
export function checkField({ checked, onChange, kind, ...field }) {
  const onchange = (/** @type {Event} */ event) => onChange(controlOf(event).checked);
  return labeled({ ...field, kind: classes("tick", kind) }, "input", { type: "checkbox", checked, onchange });
}

/** A row of choices, of which one is on. @param {Value & { name: string, legend: Content, choices: Choice[], quiet?: boolean }} options `quiet` hides the legend. */
export function segments({ name, legend, choices, value, onChange, quiet = false }) {
  const segment = (/** @type {Choice} */ choice) => {
    const state = { value: choice.value, checked: choice.value === value, onchange: () => onChange(choice.value) };
    const radio = h("input", { type: "radio", name, ...state });
    return h("label", { key: choice.value, class: choice.kind }, radio, h("span", {}, choice.label));
  };
  return h("fieldset", { class: "segments" }, h("legend", { class: quiet && "unseen" }, legend), choices.map(segment));
}
