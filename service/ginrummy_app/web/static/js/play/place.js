// Your place on a page, kept in its entry of the browser's history, so that Back returns to it.

import { afterDraw } from "../shared/store.js";

/** @typedef {{ top: number, open: boolean[], focused: number }} Place `open` is for each fold, and `focused` counts buttons. */

/** The place on the page that Back has just led to. @type {Place | undefined} */
let marked;

const main = () => /** @type {HTMLElement} */ (document.querySelector("main"));
const folds = () => [...main().querySelectorAll("details")];
const buttons = () => [...main().querySelectorAll("button")];

/** Call just before leaving a page. */
export function markPlace() {
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  const place = { top: main().scrollTop, open: folds().map(({ open }) => open), focused };
  history.replaceState({ ...history.state, place }, "");
}

/** Call on coming to a page. A mark is used once, since the game may have moved on by a later visit. */
export function findPlace() {
  const { place, ...others } = history.state ?? {};
  marked = place;
  if (place) history.replaceState(others, "");
}

/** Call when the page has all its answers, and so its full length. */
export function returnToPlace() {
  if (!marked) return;
  const { top, open, focused } = marked;
  marked = undefined;
  afterDraw(() => {
    for (const [index, fold] of folds().entries()) fold.open = open[index];
    main().scrollTo({ top, behavior: "instant" });
    buttons()[focused]?.focus({ preventScroll: true });
  });
}
