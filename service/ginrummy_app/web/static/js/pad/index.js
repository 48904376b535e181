// The score pad.

/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { View } from "./view.js" */
import { folded, working } from "../shared/answer.js";
import { button, heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { failureNotice } from "../shared/faults.js";
import { dropSettled, settledRound } from "../shared/handoff.js";
import { announce } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { banners } from "./banners.js";
import { board } from "./board.js";
import { lateQuestion, otherGameNotice } from "./doubts.js";
import { leaveUnchecked, sayWithUndo, takeBackIfDoubted } from "./entering.js";
import { latest, startGame } from "./evening.js";
import { filesPanel } from "./files.js";
import { form, formNotice } from "./form.js";
import { newId } from "./format.js";
import { travel } from "./history.js";
import { nameFields, playersPanel } from "./players.js";
import { sheet } from "./sheet.js";
import { changeDraft, store, takeSettled } from "./state.js";
import { change, pad } from "./storage.js";
import { eveningPanel, tallyNotice } from "./tally.js";
import { keepAsLast } from "./totals.js";
import { undercutQuestion } from "./undercuts.js";
import { view } from "./view.js";

/** @type {Screen} */
export const screen = {
  title: "Score pad",
  rulesNote: () =>
    latest(pad.get()).rounds.length > 0 &&
    "The game on the score pad keeps its rules, unless you choose there to rescore it.",
  enter() {
    leaveUnchecked();
    const settled = settledRound();
    if (!settled) return;
    store.dispatch(takeSettled, pad.get(), settled);
    dropSettled();
  },
  draw() {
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
        heading("Score pad", newGameButton(now)),
        above.content,
        board(now),
        form(now),
        late?.content,
      ),
      h(
        "div",
        { class: "result" },
        h(
          "div",
          { class: "buttons pad-history" },
          historyButton(now, "undo", "Undo"),
          historyButton(now, "redo", "Redo"),
        ),
        sheet(now),
        now.game.rounds.length > 0 &&
          folded(
            "The working",
            reply ? working(reply.explanation) : h("p", { class: "hint" }, "It comes with the totals."),
          ),
        eveningPanel(now),
      ),
      h("div", { class: "stack pad-setup" }, playersPanel(now), filesPanel(now)),
    );
    return {
      content,
      notices: [
        ...above.notices,
        sheetNotice(now),
        formNotice(now),
        late?.notice ?? otherGameNotice(now),
        tallyNotice(now),
      ],
    };
  },
};

/** @type {(now: View) => Content} */
function newGameButton({ game, isLatest, totals }) {
  const start = () => {
    ignoreSecondTap();
    store.dispatch(changeDraft, game, {});
    sayWithUndo("A new game has begun. The last one is kept.", change("the new game", startGame, newId(), {}));
  };
  return (
    isLatest &&
    button("New game", start, { class: totals.reply?.finished ? "primary" : "quiet", disabled: !game.rounds.length })
  );
}

/** @type {(now: View, way: "undo" | "redo", word: string) => Content} */
function historyButton({ evening }, way, word) {
  const step = evening[way].at(-1);
  if (!step) return way === "undo" && button(word, () => {}, { disabled: true });
  const label = `${word} ${step.label}`;
  const run = () => {
    ignoreSecondTap();
    pad.dispatch(travel, way, step.id);
    announce(`${word}ne: ${step.label}.`);
  };
  return way === "undo" ? button(label, run) : button(word, run, { "aria-label": label, title: label });
}

/** A round's own faults are asked about at the form. @type {(now: View) => Notice | null} */
function sheetNotice({ game, totals, tally }) {
  const failure = totals.failure ?? (tally.failure?.unreachable ? tally.failure : null);
  const notice = failureNotice(failure, nameFields(game));
  if (notice && failure?.unreachable) return { ...notice, tone: "warn", text: `${notice.text} Rounds are kept.` };
  return failure?.faults[0]?.pointer.startsWith("/rounds/") ? null : notice;
}
