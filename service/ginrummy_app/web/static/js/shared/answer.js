// The parts that every answer shares.

/** @import { Content } from "./dom.js" */
/** @import { Answer } from "./question.js" */
import { sentence } from "./cards.js";
import { classes, h } from "./dom.js";

/** @param {{ id?: string, figure: Content, unit: string, title: Content, detail: Content, good?: boolean }} parts */
export function verdict({ id, figure, unit, title, detail, good }) {
  return h(
    "div",
    { id, class: classes("verdict", good && "good"), tabindex: -1 },
    h("p", { class: "figure" }, h("strong", {}, figure), " ", unit),
    h("div", {}, h("h3", {}, title), h("p", {}, detail)),
  );
}

/** @type {(title: Content, ...content: Content[]) => Content} */
export const panel = (title, ...content) => h("section", { class: "panel" }, h("h3", {}, title), content);

/** A panel that opens on a tap. @type {(title: Content, ...content: Content[]) => Content} */
export const folded = (title, ...content) =>
  h("details", { class: "panel" }, h("summary", {}, title), h("div", { class: "stack" }, content));

/** @param {string[]} sentences */
export function working(sentences) {
  const lines = sentences.map((text) => h("li", {}, sentence(text)));
  return h("ol", { class: "working" }, lines);
}

/** @param {Content} text */
export const prompt = (text) => h("p", { class: "prompt" }, text);

/**
 * Draws a reply. While the next is on its way the last one holds its place, faded and out of reach, so that the
 * page does not jump under a finger.
 * @template T
 * @param {Answer<T>} answer
 * @param {(reply: T) => Content} draw
 * @param {string} [excuse] Given this, the last one holds its place after a failure too, under these words.
 */
export function answered({ reply, waiting, last }, draw, excuse) {
  const shown = reply ?? (waiting || excuse ? last : null);
  if (!shown && !waiting) return null;
  return h(
    "div",
    { class: classes("answer", !reply && "stale") },
    !reply && h("p", { class: "pending" }, waiting ? "Working it out…" : excuse),
    h("div", { class: "stack", inert: !reply }, shown && draw(shown)),
  );
}
