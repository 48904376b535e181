// What this tab is looking at. None of it is saved.

/** @import { Level } from "./format.js" */
import { ignoreSecondTap } from "../shared/screen.js";
import { afterDraw, createStore } from "../shared/store.js";

/**
 * @typedef {"table" | "sheet" | "start" | number} Page A number is the seed of a round under review.
 * @typedef {object} Looking
 * @property {Page} page
 * @property {Level | null} level The one chosen for the next game.
 * @property {string} moment When the card was picked or the hint asked for. Both lapse with the next move.
 * @property {string | null} picked
 * @property {boolean} hinting
 */

export const looking = createStore(
  /** @type {Looking} */ ({ page: "table", level: null, moment: "", picked: null, hinting: false }),
);

/** @type {(state: Looking, moment: string) => Looking} */
export const asAt = (state, moment) =>
  state.moment === moment ? state : { ...state, moment, picked: null, hinting: false };

/** @type {(state: Looking, moment: string, picked: string | null) => Looking} */
export const pick = (state, moment, picked) => ({ ...asAt(state, moment), picked });

/** @type {(state: Looking, moment: string, hinting: boolean) => Looking} */
export const setHinting = (state, moment, hinting) => ({ ...asAt(state, moment), picked: null, hinting });

/** @type {(state: Looking, level: Level) => Looking} */
export const chooseLevel = (state, level) => ({ ...state, level });

/** @param {Page} page */
export function turnTo(page) {
  ignoreSecondTap();
  looking.dispatch((state) => ({ ...state, page }));
  afterDraw(toTheTop);
}

export function toTheTop() {
  document.querySelector("main")?.scrollTo({ top: 0, behavior: "instant" });
  focusOn("#play-view h2");
}

export function toTheReview() {
  document.getElementById("play-review")?.scrollIntoView();
  focusOn("#play-review");
}

/** @param {string} selector */
export function focusOn(selector) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
