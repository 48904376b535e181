// Asking about a round that is on the pad already: it went in with the server away, or a later change put it in doubt.

/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { View } from "./view.js" */
import { sentence } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { BLANK_DRAFT } from "./draft.js";
import { edit, remove } from "./entering.js";
import { confirmRound, latest, startGameAt } from "./evening.js";
import { newId } from "./format.js";
import { showGame } from "./games.js";
import { change } from "./storage.js";
import { doubtsAbout, faultsIn } from "./totals.js";
import { roundName, titleOf } from "./view.js";

/** One round at a time, and not the one in the form. @param {Pick<View, "game" | "totals" | "draft">} now */
function firstInDoubt({ game, totals, draft }) {
  return game.rounds
    .map((round, index) => ({
      round,
      index,
      faults: faultsIn(totals, index),
      doubts: doubtsAbout(totals, round, index),
    }))
    .find(({ round, faults, doubts }) => round.id !== draft.roundId && faults.length + doubts.length > 0);
}

/** @type {(now: View) => { content: Content, notice: Notice } | null} */
export function lateQuestion(now) {
  const found = firstInDoubt(now);
  if (!found) return null;
  const { round, index, faults, doubts } = found;
  const codes = doubts.map(({ code }) => code);
  const keep = () => {
    ignoreSecondTap();
    change(`keeping ${roundName(now, index)}`, confirmRound, now.game.id, round.id, codes);
  };
  const move = () => {
    ignoreSecondTap();
    change("the new game", startGameAt, round.id, newId());
  };
  const title = faults.length ? `Round ${index + 1} has to be put right.` : `Is round ${index + 1} right?`;
  const content = h(
    "div",
    { id: "pad-doubt", tabindex: -1, class: faults.length ? "trouble" : "doubt" },
    h("b", {}, title),
    [...faults, ...doubts].map(({ detail }) => h("p", {}, sentence(detail))),
    h(
      "div",
      { class: "buttons" },
      now.isLatest && codes.includes("after_the_end") && button("Start a new game with it", move, { class: "primary" }),
      button("Change it", () => edit(now, round)),
      button("Delete it", () => remove(now, index)),
      doubts.length > 0 && button("Keep it", keep),
    ),
  );
  return { content, notice: { tone: faults.length ? "bad" : "warn", text: title, about: "pad-doubt" } };
}

/** A slip in a game that is not on show would still reach the tally. @type {(now: View) => Notice | null} */
export function otherGameNotice(now) {
  const { evening, allTotals, draft } = now;
  const game = evening.games.find(
    (other, at) => other !== now.game && firstInDoubt({ game: other, totals: allTotals[at], draft: BLANK_DRAFT }),
  );
  if (!game || draft.roundId) return null;
  return {
    tone: "warn",
    text: `${titleOf(now, game)} has a round to check.`,
    action: { label: "Show", run: () => showGame(game === latest(evening) ? "" : game.id) },
  };
}
