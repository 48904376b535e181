// The games of the history, newest first.

import { showGame, wonBy } from "../pad/games.js";
/** @import { Game } from "../pad/format.js" */
/** @import { Side } from "../pad/seating.js" */
/** @import { Content } from "../shared/dom.js" */
import { sidesOf } from "../pad/seating.js";
import { button } from "../shared/controls.js";
import { dayInWords } from "../shared/days.js";
import { h, named } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { counted } from "../shared/words.js";
import { resultsOf } from "./results.js";
import { GAMES_AT_A_TIME, showing } from "./state.js";

/** @type {(game: Game) => Content} */
export function gameInBrief(game) {
  const results = resultsOf(game);
  const margin = results?.length === 1 && Number(results[0].margin) > 0 && `, by ${results[0].margin}`;
  const whyOpen = game.final_scores
    ? "A score is missing"
    : `Not finished after ${counted(game.rounds.length, "round")}`;
  const side = (/** @type {Side} */ { name }, /** @type {number} */ at) => [
    at > 0 && ", ",
    named(name.trim()),
    game.final_scores && [" ", h("b", {}, game.final_scores[at])],
  ];
  return h(
    "span",
    {},
    h("b", {}, dayInWords(game.date)),
    results && [" · ", results.length ? [wonBy(results), margin] : whyOpen],
    h("small", {}, sidesOf(game).map(side)),
  );
}

/** @type {(games: Game[]) => Content} */
export function pastGames(games) {
  const { listed } = showing.get();
  const item = (/** @type {Game} */ game) =>
    h(
      "li",
      { key: game.id },
      button(gameInBrief(game), () => showGame(game.id)),
    );
  const more = () => showing.dispatch(set, { listed: listed + 5 * GAMES_AT_A_TIME });
  return [
    h("ol", { class: "pad-games" }, games.slice(-listed).reverse().map(item)),
    games.length > listed && button("Show earlier games", more),
  ];
}
