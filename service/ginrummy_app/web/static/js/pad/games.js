// The list of the evening's games, from which an earlier one is opened.

/** @import { Content } from "../shared/dom.js" */
/** @import { Game } from "./format.js" */
/** @import { Totals } from "./totals.js" */
/** @import { View } from "./view.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { reveal } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { sidesOf } from "./seating.js";
import { store } from "./state.js";
import { titleOf } from "./view.js";

/** A blank id is the game being played. @param {string} open */
export function showGame(open) {
  ignoreSecondTap();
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
  const winners = columns.flatMap(({ winner_name }) => winner_name ?? []);
  const score = (/** @type {{ name: string }} */ side, /** @type {number} */ at) => [
    at > 0 && ", ",
    h("bdi", {}, side.name),
    reply?.rounds.length ? [" ", h("b", {}, columns.map(({ players }) => players[at].total).join(" · "))] : null,
  ];
  const state = reply?.finished
    ? ["Won by ", winners.map((winner, at) => [at > 0 && ", ", h("bdi", {}, winner)])]
    : isLatest
      ? "Being played"
      : reply && "Not finished";
  const label = [h("b", {}, titleOf(now, game)), " ", h("span", {}, state, h("small", {}, sidesOf(game).map(score)))];
  return h(
    "li",
    { key: game.id },
    button(label, () => showGame(isLatest ? "" : game.id), { "aria-current": game === now.game ? true : null }),
  );
}
