// The buttons that put a spreadsheet's games in the history, so that none is there twice.

import { inOneLine } from "../pad/entered.js";
import { changeGame, file } from "../pad/evening.js";
import { askToPersist, change, pad, sayWithUndo } from "../pad/storage.js";
/** @import { Evening, Game } from "../pad/format.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Change } from "./news.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { reveal } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { counted } from "../shared/words.js";
import { gameInBrief } from "./list.js";
import { corrected, otherRounds, whatIsNew } from "./news.js";
import { closeSpreadsheet } from "./spreadsheet-form.js";

/** @type {(label: string, added: Game[], updated: Game[], props?: object) => Content} */
function addButton(label, added, updated, props) {
  const take = (/** @type {Evening} */ old) =>
    updated.reduce((evening, game) => changeGame(evening, game.id, () => game), file(old, added));
  const run = () => {
    ignoreSecondTap();
    const step = change("the spreadsheet", take);
    if (!step) return;
    closeSpreadsheet();
    askToPersist();
    sayWithUndo("The spreadsheet is in the history.", step);
    reveal("history-top");
  };
  return button(label, run, props);
}

/** @type {(games: Game[]) => Content} */
export function addButtons(games) {
  const { games: tonight, history } = pad.get();
  const { fresh, grown, changed } = whatIsNew(games, [...history, ...tonight]);
  const known = games.length - fresh.length - changed.length;
  const news = [
    fresh.length > 0 && counted(fresh.length, known ? "new game" : "game"),
    grown.length > 0 && `the later rounds of ${counted(grown.length, "game")}`,
  ].filter(Boolean);
  const adding = news.join(" and ");
  const correct = `Correct ${counted(changed.length, "game")}${adding && `, and add ${adding}`}`;
  const asOthers = [...fresh, ...changed.map(({ theirs }) => theirs)];
  const answers = changed.length
    ? [
        addButton(correct, fresh, [...grown, ...changed.map(corrected)]),
        adding && addButton(`Only add ${adding}`, fresh, grown),
        addButton(`Keep both, and add ${counted(asOthers.length, "game")}`, asOthers, grown),
      ]
    : [
        adding && addButton(`Add ${adding}`, fresh, grown, { class: "primary" }),
        known > 0 && addButton(`Add all ${games.length} anyway`, games, []),
      ];
  return [
    known > 0 && h("p", { class: "notice" }, `You already have ${counted(known, "game")} of these.`),
    changed.map(difference),
    h("div", { class: "buttons" }, answers),
  ];
}

/** @type {(change: Change) => Content} */
function difference({ ours, theirs }) {
  const differing = otherRounds({ ours, theirs });
  /** @type {(game: Game, at: number) => Content} */
  const round = (game, at) =>
    at in game.rounds && h("small", {}, `Round ${at + 1}: `, inOneLine(game.rounds[at], game));
  /** @type {(whose: string, game: Game) => Content} */
  const version = (whose, game) =>
    h(
      "li",
      {},
      whose,
      gameInBrief(game),
      differing.map((at) => round(game, at)),
    );
  return h(
    "div",
    { class: "doubt" },
    h("b", {}, "Is this one game, which has changed?"),
    h("ul", { class: "history-sample" }, version("You have: ", ours), version("The spreadsheet has: ", theirs)),
  );
}
