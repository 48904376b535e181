// A game against the computer.

/** @import { Failure } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { Answers } from "./answers.js" */
import { prompt } from "../shared/answer.js";
import { heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { failureNotice } from "../shared/faults.js";
import { retryNow } from "../shared/question.js";
import { catalog } from "../shared/rules.js";
import { rulesName } from "../shared/words.js";
import { answers } from "./answers.js";
import { store } from "./game.js";
import { shortcut } from "./keys.js";
import { backButton, currentPage, turnTo } from "./pages.js";
import { findPlace, returnToPlace } from "./place.js";
import { resignButton, resigning } from "./resigning.js";
import { finishedRound } from "./result.js";
import { movesSoFar, sheetPanel } from "./sheet.js";
import { start } from "./start.js";
import { table } from "./table.js";
import { turnOf } from "./turn.js";

/** @type {Notice} */
const UNSAVED = { tone: "warn", text: "This browser is not saving the game, so a reload would lose it." };

/** @type {Screen} */
export const screen = {
  title: "Play the computer",
  enter() {
    catalog(); // The start of a game describes its rules.
    findPlace();
  },
  rulesInPlay() {
    const { game } = store.get();
    return game && currentPage(game).name !== "new" ? game.rules : null;
  },
  rulesNote() {
    const { game } = store.get();
    return (
      game !== null &&
      `The game against the computer keeps its rules (${rulesName(game.rules)}). These are for the next.`
    );
  },
  onKey(event) {
    const { game } = store.get();
    if (game && document.querySelector(".card-table")) shortcut(event, turnOf(answers(game)));
  },
  draw() {
    const saved = store.get();
    if (!saved.game) return { content: start(saved, null) };
    const now = answers(saved.game);
    if (!now.waiting) returnToPlace();
    return {
      content: now.page.name === "new" ? start(saved, now.sheet) : pageOf(now),
      notices: [trouble(now.failure), !store.isSaved() && UNSAVED],
      waiting: now.waiting,
    };
  },
};

/** @type {(now: Answers) => Content} */
function pageOf(now) {
  const { page, view, seat, sheet } = now;
  const record = [sheetPanel(now), resignButton(now), movesSoFar(now)];
  if (page.name === "resign") return resigning(now);
  if (page.name === "sheet")
    return h("div", { id: "play-record", class: "stack" }, heading("The game", backButton()), record);
  if (view?.phase === "over" && seat && sheet) return finishedRound({ ...now, view, seat, sheet });
  if (page.name === "round")
    return h(
      "div",
      { class: "stack" },
      heading(`Round ${page.round + 1}`, backButton()),
      prompt("Fetching the round…"),
    );
  const beside = h("aside", { class: "stack", "aria-label": "The game so far", tabindex: 0 }, record);
  return h("div", { id: "play-room" }, table(now), beside);
}

/** A refusal will not mend itself, so it offers the way out. @type {(failure: Failure | null) => Notice | null} */
function trouble(failure) {
  const notice = failureNotice(failure);
  const action = failure?.unreachable
    ? { label: "Try again", run: retryNow }
    : { label: "New game", run: () => turnTo({ name: "new" }) };
  return notice && { ...notice, action };
}
