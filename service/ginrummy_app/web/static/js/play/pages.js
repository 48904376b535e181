// The screen's pages. Each has an address, so that the browser's Back button stays within the game.

/** @import { Game } from "./format.js" */
import { button } from "../shared/controls.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { markPlace } from "./place.js";

/**
 * `round` and `move` count from 0, and in the address from 1.
 * @typedef {{ name: "table" | "sheet" | "new" | "resign" }
 *   | { name: "round", round: number }
 *   | { name: "again", round: number, move: number }} Page
 */

/** At the table a tap changes what lies under the finger, and a hesitant second tap must not play that too. */
export const SECOND_TAP_MS = 1000;

/** An address that names no part of this game shows the table. @type {(game: Game) => Page} */
export function currentPage({ record }) {
  const [, name, ...numbers] = location.hash.split("/");
  const [round, move] = numbers.map((number) => Number(number) - 1);
  const { result, moves } = record.rounds?.[round] ?? {};
  if (name === "sheet" || name === "new" || name === "resign") return { name };
  if (name === "round" && result) return { name, round };
  if (name === "again" && (result || record.resigned_name) && moves?.[move]) return { name, round, move };
  return { name: "table" };
}

/** @param {Page} page */
export function turnTo(page) {
  const numbers = ["round" in page && page.round + 1, "move" in page && page.move + 1].filter(Boolean);
  ignoreSecondTap();
  markPlace();
  location.hash = ["play", page.name, ...numbers].join("/");
  history.replaceState({ fromPlay: true }, "");
}

/** As the browser's Back does, unless this page was opened directly. */
export function goBack() {
  if (history.state?.fromPlay) {
    ignoreSecondTap();
    history.back();
  } else returnToTable();
}

export const backButton = () => button("Back", goBack, { class: "quiet" });

/** Leaves a page that there is no reason to come back to. */
export function returnToTable() {
  ignoreSecondTap(SECOND_TAP_MS);
  if (location.hash !== "#play") location.replace("#play");
}

export function toTheTop() {
  document.querySelector("main")?.scrollTo({ top: 0, behavior: "instant" });
  focusOn("#play-view h2");
}

/** @param {string} selector */
export function focusOn(selector) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
