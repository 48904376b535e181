// What this tab is doing with the history.

import { createDraftStore } from "../shared/saved.js";
/** @import { Game } from "../pad/format.js" */
import { createStore } from "../shared/store.js";

/** @typedef {typeof BLANK_SPREADSHEET} Spreadsheet */

export const GAMES_AT_A_TIME = 30;

/** The stretch of dates on show, and how many of its games are listed. A blank date is no bound. */
export const showing = createStore({ from: "", to: "", listed: GAMES_AT_A_TIME });

export const BLANK_SPREADSHEET = { open: false, text: "", players: "", ignore: "", dates: "", running: false };

export const spreadsheet = createDraftStore("gin-rummy.spreadsheet", BLANK_SPREADSHEET, { lasting: false });

/** Oldest first, after those with no date. @type {(games: Game[], stretch: { from: string, to: string }) => Game[]} */
export function gamesIn(games, { from, to }) {
  const isWithin = (/** @type {Game} */ { date = "" }) => date !== "" && date >= from && (!to || date <= to);
  const byDate = (/** @type {Game} */ a, /** @type {Game} */ b) => (a.date ?? "").localeCompare(b.date ?? "");
  return (from || to ? games.filter(isWithin) : games).toSorted(byDate);
}
