// The score pad.

import { folded, working } from "../shared/answer.js";
import { button, heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { Drawing, Screen } from "../shared/screen.js" */
/** @import { View } from "./view.js" */
import { set } from "../shared/entry.js";
import { failureNotice } from "../shared/faults.js";
import { announce } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { banners } from "./banners.js";
import { board } from "./board.js";
import { lateQuestion, otherGameNotice } from "./doubts.js";
import { leaveUnchecked, mustFinishEdit, takeBackIfDoubted } from "./entering.js";
import { hasBegun, latest, startGame } from "./evening.js";
import { filesPanel } from "./files.js";
import { form, formNotice, hiddenEditNotice } from "./form.js";
import { newId } from "./format.js";
import { nameFields, playersPanel } from "./players.js";
import { sheet } from "./sheet.js";
import { changeDraft, gameOnShow, store } from "./state.js";
import { change, pad, sayWithUndo, takeStep } from "./storage.js";
import { eveningPanel, tallyNotice } from "./tally.js";
import { finalScorePanel, termsPanel } from "./terms.js";
import { keepAsLast } from "./totals.js";
import { undercutQuestion } from "./undercuts.js";
import { view } from "./view.js";
import { offerWaiting, receiveSettled, waitingNotice } from "./waiting.js";

const SCORE_FIELDS = { "/opening_scores": "pad-opening_scores", "/final_scores": "pad-final_scores" };

/** @type {Screen} */
export const screen = {
  title: "Score pad",
  rulesNote: () =>
    latest(pad.get()).rounds.length > 0 &&
    "The game on the score pad keeps its rules, unless you choose there to rescore it.",
  enter() {
    leaveUnchecked();
    receiveSettled();
    if (isPastOnShow()) store.dispatch(set, { open: "" });
  },
  draw: drawGame,
};

/** Whether the game that is open is one of the history. */
export const isPastOnShow = () => !pad.get().games.includes(gameOnShow(store.get(), pad.get()));

/** The game on show. One of the history has no evening around it. @type {() => Drawing} */
export function drawGame() {
  offerWaiting();
  let now = view();
  if (takeBackIfDoubted(now)) now = view();
  keepAsLast(now.evening, now.allTotals, now.tally);
  const above = banners(now);
  const late = lateQuestion(now) ?? undercutQuestion(now);
  const { reply } = now.totals;
  const content = h(
    "div",
    { class: "columns pad", id: "pad-top", tabindex: -1 },
    h(
      "div",
      { class: "entry" },
      heading(now.isPast ? "A past game" : "Score pad", newGameButton(now)),
      above.content,
      board(now),
      form(now),
      finalScorePanel(now),
      late?.content,
    ),
    h(
      "div",
      { class: "result" },
      undoButtons(),
      sheet(now),
      hasBegun(now.game) &&
        folded(
          "The working",
          reply ? working(reply.explanation) : h("p", { class: "hint" }, "It comes with the totals."),
        ),
      !now.isPast && eveningPanel(now),
    ),
    h("div", { class: "stack pad-setup" }, termsPanel(now), playersPanel(now), !now.isPast && filesPanel(now)),
  );
  return {
    content,
    notices: [
      ...above.notices,
      sheetNotice(now),
      formNotice(now),
      hiddenEditNotice(now),
      waitingNotice(now),
      late?.notice ?? otherGameNotice(now),
      !now.isPast && tallyNotice(now),
    ],
  };
}

/** @type {(now: View) => Content} */
function newGameButton({ game, isLatest, totals }) {
  const start = () => {
    ignoreSecondTap();
    if (mustFinishEdit()) return;
    store.dispatch(changeDraft, game, {});
    sayWithUndo("A new game has begun. The last one is kept.", change("the new game", startGame, newId(), {}));
  };
  return (
    isLatest &&
    button("New game", start, { class: totals.reply?.finished ? "primary" : "quiet", disabled: !hasBegun(game) })
  );
}

/** @type {() => Content} */
export const undoButtons = () =>
  h("div", { class: "buttons pad-undo" }, stepButton("undo", "Undo"), stepButton("redo", "Redo"));

/** @type {(way: "undo" | "redo", word: string) => Content} */
function stepButton(way, word) {
  const step = pad.get()[way].at(-1);
  if (!step) return way === "undo" && button(word, () => {}, { disabled: true });
  const label = `${word} ${step.label}`;
  const run = () => {
    ignoreSecondTap();
    if (takeStep(way, step.id)) announce(`${word}ne: ${step.label}.`);
  };
  return way === "undo" ? button(label, run) : button(word, run, { "aria-label": label, title: label });
}

/** A round's own faults are asked about at the form. @type {(now: View) => Notice | null} */
function sheetNotice({ game, totals, tally }) {
  const failure = totals.failure ?? (tally.failure?.unreachable ? tally.failure : null);
  const notice = failureNotice(failure, { ...nameFields(game), ...SCORE_FIELDS });
  if (notice && failure?.unreachable) return { ...notice, tone: "warn", text: `${notice.text} Rounds are kept.` };
  return failure?.faults[0]?.pointer.startsWith("/rounds/") ? null : notice;
}
