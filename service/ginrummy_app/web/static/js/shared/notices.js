// The strip above the navigation. It has a row of the page to itself, so it is always in sight and covers nothing.

/** @import { Content } from "./dom.js" */
import { sentence } from "./cards.js";
import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { afterDraw, createStore } from "./store.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {"good" | "warn" | "bad"} [tone]
 * @property {{ label: string, run: () => void }} [action]
 * @property {number | null} [progress] Adds a bar, from 0 to 1. With null it shows only that work goes on.
 * @property {string} [about] The id of an element that says the same. The notice then shows only while that is out
 *   of sight, with a button that goes there.
 */

const PASSING_MS = 6000;

const passing = createStore(/** @type {Notice | null} */ (null));

/** Shows a notice for a few seconds. One that holds as long as some state does comes from `draw`. @param {Notice} notice */
export function say(notice) {
  passing.dispatch(() => notice);
  setTimeout(() => passing.dispatch((shown) => (shown === notice ? null : shown)), PASSING_MS);
}

export const hush = () => passing.dispatch(() => null);

/** For a screen reader alone. @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}

/** Brings an element into sight and gives it, or its field, the focus, once the page is drawn. @param {string} id */
export function reveal(id) {
  afterDraw(() => {
    const element = document.getElementById(id);
    if (!element) return;
    const field = element.matches(".field") && element.querySelector("input, select");
    element.closest("details")?.setAttribute("open", "");
    if (!inSight(element)) element.scrollIntoView({ block: field ? "center" : "start" });
    (field instanceof HTMLElement ? field : element).focus({ preventScroll: true });
  });
}

/** @param {Element} element */
function inSight(element) {
  if (element.closest("details:not([open])")) return false;
  const frame = element.closest("main")?.getBoundingClientRect();
  const { top, bottom, height } = element.getBoundingClientRect();
  return Boolean(frame && height && top >= frame.top - 8 && Math.min(bottom, top + 120) <= frame.bottom + 8);
}

/** Call once the screen is drawn, and when it scrolls. @type {(notices: (Notice | null | undefined | false)[]) => Content} */
export function noticeStrip(notices) {
  const given = [...notices, passing.get()].flatMap((notice) => notice || []);
  const distinct = given.filter((notice, index) => given.findIndex(({ text }) => text === notice.text) === index);
  return distinct.map(({ text, tone, action, about, progress }) => {
    const subject = about ? document.getElementById(about) : null;
    const needless = subject && inSight(subject);
    const offer = action ?? (subject && { label: "Show", run: () => reveal(subject.id) });
    return h(
      "div",
      { key: text, class: needless ? "unseen" : classes("strip", tone) },
      h("p", {}, sentence(text)),
      progress !== undefined && h("progress", { "aria-label": text, ...(progress !== null && { value: progress }) }),
      offer && !needless && button(offer.label, offer.run),
    );
  });
}
