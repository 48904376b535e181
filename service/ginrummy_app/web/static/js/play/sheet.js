// The game's score sheet, and the moves of the round in play.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { panel } from "../shared/answer.js";
import { sentence } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { turnsIn } from "../shared/moves.js";
import { sameRules, tableRules } from "../shared/rules.js";
import { rulesName, titled } from "../shared/words.js";
import { levelOf, NAMES, YOU } from "./format.js";
import { turnTo } from "./pages.js";
import { toldAtTable } from "./words.js";

/** @type {[string, "box_bonus" | "game_bonus" | "shutout_bonus"][]} */
const BONUSES = [
  ["Boxes", "box_bonus"],
  ["Game", "game_bonus"],
  ["Shutout", "shutout_bonus"],
];

/** @type {(now: Answers) => Content} */
export function scoreSheet({ game, sheet }) {
  const others = !sameRules(game.rules, tableRules());
  return panel(
    "Score sheet",
    h(
      "p",
      { class: "hint" },
      `${titled(levelOf(game))} level, ${rulesName(game.rules)} rules.`,
      others && ` This game keeps them, and the next will be ${rulesName(tableRules())}.`,
    ),
    sheet ? sheet.games.map((_, index) => column(sheet, index)) : h("p", {}, "Adding it up…"),
    button("New game", () => turnTo({ name: "new" })),
  );
}

/** One game. A Hollywood sheet has three, and a round is listed in each that it changed. @type {(sheet: Api["GameReply"], index: number) => Content} */
function column({ games, rounds }, index) {
  const { running, players, finished, winner_name } = games[index];
  /** @type {(label: Content, cells: Content[]) => Content} */
  const row = (label, cells) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", {}, cell)),
    );
  const rows = rounds.map(({ outcome, winner_name: winner, points }, at) => {
    const entered = running[at].some((score, side) => score !== (running[at - 1]?.[side] ?? 0));
    if (!entered && (winner ? games.length > 1 : index > 0)) return null;
    const label = [`${at + 1}. ${titled(outcome)}`, h("span", { class: "unseen" }, ": review")];
    const cells = NAMES.map((name) => name === winner && points);
    return row(
      button(label, () => turnTo({ name: "round", round: at }), { class: "quiet" }),
      cells,
    );
  });
  const of = (/** @type {(typeof BONUSES)[number][1] | "total"} */ part) => players.map((player) => player[part]);
  const bonuses = BONUSES.map(([label, part]) => of(part).some(Boolean) && row(label, of(part)));
  const won = finished && (winner_name === YOU ? "you won" : "the computer won");
  const headings = ["Round", ...NAMES].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "play-sheet" },
    games.length > 1 && h("caption", {}, `Game ${index + 1}`, won && `: ${won}`),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows, bonuses),
    h("tfoot", {}, row("Total", of("total"))),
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
