// A game against the computer.

/** @import { Failure } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { Answers } from "./answers.js" */
import { button, heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { failureNotice } from "../shared/faults.js";
import { answers } from "./answers.js";
import { store } from "./game.js";
import { looking, turnTo } from "./looking.js";
import { finishedRound } from "./result.js";
import { movesSoFar, scoreSheet } from "./sheet.js";
import { start } from "./start.js";
import { table } from "./table.js";

/** @type {Notice} */
const UNSAVED = { tone: "warn", text: "This browser is not saving the game, so a reload would lose it." };

/** @type {Screen} */
export const screen = {
  title: "Play the computer",
  rulesNote: () => store.get().game !== null && "A game against the computer keeps the rules that it began with.",
  draw() {
    const saved = store.get();
    if (!saved.game) return { content: start(saved, false) };
    const now = answers(saved.game);
    const { content, failure } =
      looking.get().page === "start" ? { content: start(saved, !now.sheet?.finished) } : pageOf(now);
    return { content, notices: [trouble(now.failure ?? failure ?? null), !store.isSaved() && UNSAVED] };
  },
};

/** @type {(now: Answers) => { content: Content, failure?: Failure | null }} */
function pageOf(now) {
  const { page } = looking.get();
  const { rounds } = now.game;
  const reviewed = rounds.slice(0, -1).findIndex(({ seed }) => seed === page);
  if (reviewed >= 0) return finishedRound(now, reviewed);
  if (now.over) return finishedRound(now, rounds.length - 1);
  const record = [scoreSheet(now), movesSoFar(now)];
  if (page === "sheet") {
    const back = button("Back to the table", () => turnTo("table"), { class: "quiet" });
    return { content: h("div", { id: "play-record", class: "stack" }, heading("The game", back), record) };
  }
  const beside = h("aside", { class: "stack", "aria-label": "The game so far", tabindex: 0 }, record);
  return { content: h("div", { id: "play-room" }, table(now), beside) };
}

/** A refusal will not mend itself, so it offers the way out. @type {(failure: Failure | null) => Notice | null} */
function trouble(failure) {
  const notice = failureNotice(failure);
  return notice && { action: { label: "New game", run: () => turnTo("start") }, ...notice };
}
