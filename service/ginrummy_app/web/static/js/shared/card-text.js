// A hand is kept as the text in its box, typos and all. The API reads it, and a tap on the deck rewrites it.

/** @import { Api, Fault } from "./api.js" */
/** @import { Field, Value } from "./controls.js" */
/** @import { Subject } from "./photo.js" */
import { asFailure, ask, Failure } from "./api.js";
import { DECK, inListOrder, written } from "./cards.js";
import { textField, VERBATIM } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./notices.js";
import { cameraButton } from "./photo.js";
import { question } from "./question.js";

/**
 * @typedef {object} Reading
 * @property {string[]} cards While `waiting`, those of the text before.
 * @property {Failure | null} failure
 * @property {boolean} waiting
 */

/** @param {string} text */
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** Text in the API's own spelling, as taps write it, needs no reading. @param {string} text */
export function spelledOut(text) {
  const cards = wordsOf(text.toUpperCase());
  return cards.every((card) => DECK.includes(card)) ? cards : null;
}

/** @param {{ cards: string[], errors: Fault[] }} reply */
function checked({ cards, errors }) {
  const twice = cards.find((card, index) => cards.indexOf(card) < index);
  const detail = errors[0]?.detail ?? (twice && `${written(twice)} is there twice. Tap it to take one out.`);
  return { cards, detail, typos: errors.some((fault) => fault.code !== "duplicate_card") };
}

/** Makes a function from a box's text to its cards, for use while drawing. @param {string} pointer Where its faults point. */
export function cardReader(pointer) {
  const reading = question("cards");
  /** @type {string[]} */
  let known = [];
  /** @type {(text: string) => Reading} */
  return (text) => {
    const spelled = spelledOut(text);
    const { reply, failure, waiting } = reading(spelled ? null : { cards: asSent(text) });
    const read = spelled ? { cards: spelled, errors: [] } : reply;
    const { cards, detail } = read ? checked(read) : { cards: known, detail: failure?.faults[0]?.detail };
    known = cards;
    return { cards, waiting, failure: detail ? new Failure(detail, [{ pointer, detail }]) : failure };
  };
}

/** The spec gives one type for a field, though the API takes text wherever it takes cards. @param {string} text */
export const asSent = (text) => /** @type {Api["Meld"]["cards"]} */ (/** @type {unknown} */ (text));

let taps = Promise.resolve();

/**
 * A tap takes a card out if it is there, and otherwise puts it in. Typed text has to be read first, and taps wait
 * their turn meanwhile.
 * @param {string} card
 * @param {() => string} currentText
 * @param {(text: string, before: string[]) => void} apply Takes the new text, and the cards of the old.
 */
export function tapInto(card, currentText, apply) {
  /** @type {() => Promise<void>} */
  const tap = async () => {
    const text = currentText();
    const spelled = spelledOut(text);
    const { cards, typos } = checked(
      spelled ? { cards: spelled, errors: [] } : await ask("cards", { cards: asSent(text) }),
    );
    if (text !== currentText()) return tap();
    const at = cards.lastIndexOf(card);
    if (!typos) return apply(inListOrder(at < 0 ? [...cards, card] : cards.toSpliced(at, 1)).join(" "), cards);
    // What could not be read has to stay, to be put right.
    if (at < 0) return apply(`${text.trimEnd()} ${card}`, cards);
    const word = wordsOf(text.toUpperCase()).lastIndexOf(card);
    if (word >= 0) return apply(wordsOf(text).toSpliced(word, 1).join(" "), cards);
    say({ tone: "warn", text: `${written(card)} is already there. Put the typed cards right first.` });
  };
  const sayWhy = (/** @type {unknown} */ error) =>
    say({ tone: "bad", text: `${written(card)} was not picked. ${asFailure(error).message}` });
  taps = taps.then(tap).catch(sayWhy).catch(reportError);
}

/** @param {Field & Value & { count: number, size: number, photo?: Omit<Subject, "size"> }} field @param {import("./dom.js").Props} props */
export function cardField({ label, count, size, photo, ...field }, props) {
  /** A text box would join pasted lines with nothing between them. @param {ClipboardEvent} event */
  const onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (event.target);
    box.setRangeText(text.trim().replace(/[\r\n]+/g, "; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    field.onChange(box.value);
  };
  const tally = h("span", { class: "count" }, count > size ? `${count} cards` : `${count} of ${size}`);
  const box = textField({ ...field, label: [label, " ", tally] }, { ...VERBATIM, onpaste, ...props });
  return photo ? h("div", { class: "with-camera" }, box, cameraButton(`${field.id}-photo`, { ...photo, size })) : box;
}
