// The game's score sheet, and the moves of the round in play.

import { panel } from "../shared/answer.js";
import { sentence } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { turnsIn } from "../shared/moves.js";
import { sameRules, tableRules } from "../shared/rules.js";
/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { gainIn, scoreSheet } from "../shared/score-sheet.js";
import { rulesName, titled } from "../shared/words.js";
import { levelOf, NAMES } from "./format.js";
import { turnTo } from "./pages.js";
import { toldAtTable } from "./words.js";

/** @type {(now: Answers) => Content} */
export function sheetPanel({ game, sheet }) {
  const others = !sameRules(game.rules, tableRules());
  const rows = (sheet?.rounds ?? []).map((round, index) => ({
    key: index,
    index,
    label: /** @type {[Content, Content]} */ ([gainIn(round), round.winner_name && titled(round.outcome)]),
    open: () => turnTo({ name: "round", round: index }),
    scored: true,
  }));
  return panel(
    "Score sheet",
    h(
      "p",
      { class: "hint" },
      `${titled(levelOf(game))} level, ${rulesName(game.rules)} rules.`,
      others && ` This game keeps them, and the next will be ${rulesName(tableRules())}.`,
    ),
    sheet
      ? scoreSheet({ sheet, sides: NAMES, rows, opens: "Review", resigned: game.record.resigned_name })
      : h("p", {}, "Adding it up…"),
    button("New game", () => turnTo({ name: "new" })),
  );
}

/** @type {(now: Answers) => Content} */
export function movesSoFar({ scene }) {
  if (!scene) return null;
  const turns = turnsIn(scene.history).map((turn, key) =>
    h("li", { key, class: turn[0].player === scene.seat && "yours" }, sentence(toldAtTable(turn, scene.seat))),
  );
  return turns.length > 0 && panel("This round, latest first", h("ol", { class: "move-log" }, turns.reverse()));
}
