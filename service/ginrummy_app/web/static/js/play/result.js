// A finished round: who scored, both hands, what comes next, and its review.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { folded, prompt, verdict, working } from "../shared/answer.js";
import { meldFan, sentence, unmatchedFan } from "../shared/cards.js";
import { button, heading } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { turnsIn, whyDead } from "../shared/moves.js";
import { announce, reveal } from "../shared/notices.js";
import { pointsWon, review } from "../shared/review.js";
import { showdown, sum } from "../shared/showdown.js";
import { afterDraw } from "../shared/store.js";
import { counted } from "../shared/words.js";
import { openGame } from "./answers.js";
import { NAMES, YOU } from "./format.js";
import { makeMove } from "./host.js";
import { backButton, toTheTop, turnTo } from "./pages.js";
import { resignButton } from "./resigning.js";
import { sheetPanel } from "./sheet.js";
import { summary } from "./summary.js";
import { finalScore, headline, resignation, toldAtTable, whoWins, youWon } from "./words.js";

/** @typedef {Answers & { view: Api["View"], seat: Api["PlayerView"]["seat"], sheet: Api["GameReply"] }} Finished */

/** @type {(now: Finished) => Content} */
export function finishedRound(now) {
  const { round, view, seat, sheet } = now;
  const latest = now.page.name === "table";
  const lastTurn = turnsIn(view.history).at(-1);
  const goesOn = latest && !sheet.finished;
  return h(
    "div",
    { id: `play-round-${round + 1}`, class: "columns play-result", created: toTheTop },
    h(
      "div",
      { class: "entry" },
      heading(`Round ${round + 1}`, !latest && backButton()),
      latest && (sheet.finished ? gameOver(now) : gamesJustWon(sheet)),
      view.outcome ? outcome(now) : h("p", {}, "This round was not finished, so it scores nothing."),
      goesOn && onward(now),
      hands(now),
      lastTurn && h("p", { class: "hint" }, sentence(toldAtTable(lastTurn, seat))),
      view.score && folded("The working", working(view.score.explanation)),
    ),
    h(
      "div",
      { id: "play-review", class: "result", tabindex: -1 },
      latest && sheet.finished && summary(now),
      reviewOfRound(now),
      goesOn && nextRound(now, "Deal the next round"),
      latest && [sheetPanel(now), resignButton(now)],
    ),
  );
}

/** @type {(now: Finished) => Content} */
function outcome({ view, seat }) {
  const { score } = view;
  const won = pointsWon(view, seat) ?? 0;
  const title = headline({ outcome: view.outcome, yours: won > 0 });
  const nobody = score ? "The counts are equal, so nobody scores." : whyDead(view);
  const spoken = score?.winner ? `${counted(score.points, "point")} to ${won > 0 ? "you" : "the computer"}.` : nobody;
  const detail = score?.winner ? sum(score) : nobody;
  const unit = Math.abs(won) === 1 ? "point" : "points";
  return h(
    "div",
    { created: () => announce(`${title}. ${spoken}`) },
    verdict({ id: "play-verdict", figure: Math.abs(won), unit, title, detail, good: won > 0 }),
  );
}

/** @type {(now: Finished) => Content} */
function reviewOfRound({ view, seat, review: reply, failure }) {
  const resignedUnplayed = !view.outcome && !view.history.some(({ player }) => player === seat);
  if (resignedUnplayed) return null;
  if (reply) return review(reply, seat, pointsWon(view, seat));
  return prompt(failure ? "The review has not come." : "Reviewing the round…");
}

/** @type {(now: Finished) => Content} */
function hands({ view, seat }) {
  if (!view.score) {
    return h("div", { class: "felt" }, h("h3", {}, "Your hand"), view.melds.map(meldFan), unmatchedFan(view));
  }
  const [knocker, defender] = view.knocked_by === seat ? NAMES : [...NAMES].reverse();
  return showdown(view.score, { knocker: `${knocker} went out`, defender });
}

/** @type {(now: Finished) => Content} */
function onward(now) {
  const { terms, scores } = openGame(now.sheet);
  return h(
    "div",
    { class: "onward" },
    h("p", {}, h("b", {}, `You ${scores[0]} · Computer ${scores[1]}`), " ", h("small", {}, terms)),
    button("See the review", () => reveal("play-review")),
    nextRound(now, "Next round"),
  );
}

/** @type {(now: Finished, label: string) => Content} */
function nextRound({ game }, label) {
  const deal = () => {
    makeMove(game, { action: "deal" });
    afterDraw(toTheTop);
  };
  return button(label, deal, { class: "primary" });
}

/** @type {(title: string, won: boolean, ...more: Content[]) => Content} */
const banner = (title, won, ...more) =>
  h(
    "div",
    { class: classes("felt", "game-won", won && "won"), role: "alert" },
    h("p", {}, h("strong", {}, title)),
    more,
  );

/** Under Hollywood a game can end while the series goes on. @param {Api["GameReply"]} sheet */
function gamesJustWon({ games }) {
  return games.map(({ finished, running, winner_name }, index) => {
    const [before, after] = [running.at(-2) ?? [0, 0], running.at(-1) ?? [0, 0]];
    if (!finished || after.every((score, side) => score === before[side])) return null;
    const won = winner_name === YOU;
    const title = `${won ? "You win" : "The computer wins"} game ${index + 1}`;
    return banner(title, won, h("p", {}, `You ${after[0]} · Computer ${after[1]}`), h("p", {}, "The series goes on."));
  });
}

/** @type {(now: Finished) => Content} */
function gameOver({ game, sheet }) {
  return h(
    "div",
    { id: "play-over" },
    banner(
      whoWins(sheet),
      youWon(sheet),
      game.record.resigned_name && h("p", {}, resignation(sheet)),
      h("p", {}, finalScore(sheet)),
      h(
        "div",
        { class: "buttons" },
        button("See your errors", () => reveal("play-summary")),
        button("Play again", () => turnTo({ name: "new" })),
      ),
    ),
  );
}
