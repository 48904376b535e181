// The list of the evening's games, from which an earlier one is opened.

import { button } from "../shared/controls.js";
import { h, named } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { reveal } from "../shared/notices.js";
import { goTo } from "../shared/screen.js";
import { hasBegun } from "./evening.js";
import { sidesOf } from "./seating.js";
import { store } from "./state.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Game } from "./format.js" */
/** @import { Totals } from "./totals.js" */
/** @import { View } from "./view.js" */
import { pad } from "./storage.js";
import { titleOf } from "./view.js";

/** A blank id is the game being played. @param {string} open */
export function showGame(open) {
  goTo(pad.get().history.some(({ id }) => id === open) ? "history" : "pad");
  store.dispatch(set, { open });
  reveal("pad-top");
}

/** @type {(now: View) => Content} */
export function gameList(now) {
  const items = now.evening.games.map((game, at) => gameItem(now, game, now.allTotals[at]));
  return h("ol", { class: "pad-games" }, items);
}

/** @type {(now: View, game: Game, totals: Totals) => Content} */
function gameItem(now, game, { reply }) {
  const isLatest = game === now.evening.games.at(-1);
  const columns = reply?.games ?? [];
  const score = (/** @type {{ name: string }} */ side, /** @type {number} */ at) => [
    at > 0 && ", ",
    named(side.name),
    reply && hasBegun(game) ? [" ", h("b", {}, columns.map(({ players }) => players[at].total).join(" · "))] : null,
  ];
  const state = reply?.finished ? wonBy(columns) : isLatest ? "Being played" : reply && "Not finished";
  const label = [h("b", {}, titleOf(now, game)), " ", h("span", {}, state, h("small", {}, sidesOf(game).map(score)))];
  return h(
    "li",
    { key: game.id },
    button(label, () => showGame(isLatest ? "" : game.id), { "aria-current": game === now.game ? true : null }),
  );
}

/** "Won by North", or of Hollywood's three, "North won 2, South won 1". @type {(games: { winner_name: string | null }[]) => Content} */
export function wonBy(games) {
  const winners = games.flatMap(({ winner_name }) => winner_name?.trim() ?? []);
  if (!winners.length) return "Nobody won";
  if (games.length === 1) return ["Won by ", named(winners[0])];
  const count = (/** @type {string} */ name) => winners.filter((winner) => winner === name).length;
  const names = [...new Set(winners)].sort((first, second) => count(second) - count(first));
  return names.map((name, at) => [
    at > 0 && ", ",
    named(name),
    count(name) === 3 ? " won all three" : ` won ${count(name)}`,
  ]);
}
