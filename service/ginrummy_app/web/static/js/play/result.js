// A finished round: who scored, both hands, what comes next, and its review.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Name, Round } from "./format.js" */
import { folded, prompt, verdict, working } from "../shared/answer.js";
import { meldFan, sentence, unmatchedFan } from "../shared/cards.js";
import { button, heading } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { question } from "../shared/question.js";
import { showdown, sum } from "../shared/showdown.js";
import { counted } from "../shared/words.js";
import { openGame } from "./answers.js";
import { dealNext, newRound, seatOf, shuffle, store } from "./game.js";
import { playRequest, scoresBySeat } from "./host.js";
import { toTheReview, toTheTop, turnTo } from "./looking.js";
import { review } from "./review.js";
import { stepsOf } from "./scene.js";
import { scoreSheet } from "./sheet.js";
import { headline, told, turnsIn } from "./words.js";

const replaying = question("play");
const dealing = question("deal");
const reviewing = question("review");

/** @type {(now: Answers, index: number) => { content: Content, failure: Answers["failure"] }} */
export function finishedRound(now, index) {
  const { game } = now;
  const round = game.rounds[index];
  const { seed, moves } = round;
  const latest = index === game.rounds.length - 1;
  const replayed = replaying(latest ? null : playRequest(game, round));
  const view = latest ? now.view : replayed.reply?.views[seatOf(round, "You")];
  const deal = dealing({ seed, rules: game.rules });
  const judged = reviewing(deal.reply && { ...deal.reply, rules: game.rules, moves, ...scoresBySeat(round) });
  const failure = replayed.failure ?? deal.failure ?? judged.failure;

  const back = !latest && button("Back to the game", () => turnTo("table"), { class: "quiet" });
  const content = h(
    "div",
    { id: `play-round-${index + 1}`, class: "columns play-result", created: toTheTop },
    h(
      "div",
      { class: "entry" },
      heading(`Round ${index + 1}`, back),
      latest && now.sheet?.finished && gameOver(now.sheet),
      view && [outcome(round, view), latest && onward(now), hands(round, view), lastTurn(round, view)],
      view?.score && folded("The working", working(view.score.explanation)),
    ),
    h(
      "div",
      { id: "play-review", class: "result", tabindex: -1 },
      view && deal.reply && judged.reply
        ? review({ round, view, deal: deal.reply, reply: judged.reply, points: pointsWon(round, view) })
        : prompt(failure ? "The review has not come." : "Reviewing the round…"),
      latest && nextRound(now, "Deal the next round"),
      scoreSheet(now),
    ),
  );
  return { content, failure };
}

/** @type {(round: Round, view: Api["View"]) => boolean} */
const youScored = (round, { score, knocked_by }) =>
  score?.winner === (knocked_by === seatOf(round, "You") ? "knocker" : "defender");

/** Less than 0 where the computer scored. @type {(round: Round, view: Api["View"]) => number} */
const pointsWon = (round, view) => (view.score?.points ?? 0) * (youScored(round, view) ? 1 : -1);

/** @type {(round: Round, view: Api["View"]) => Content} */
function outcome(round, view) {
  const { score } = view;
  const won = pointsWon(round, view);
  const yours = youScored(round, view);
  const title = headline({ outcome: view.outcome, yours });
  const scorer = yours ? "you" : "the computer";
  const nobody = score ? "The counts are equal, so nobody scores." : "Nobody went out, so nobody scores.";
  const detail = score?.winner ? sum(score) : nobody;
  const created = () =>
    announce(`${title}. ${score?.winner ? `${counted(score.points, "point")} to ${scorer}.` : nobody}`);
  const unit = Math.abs(won) === 1 ? "point" : "points";
  return h(
    "div",
    { created },
    verdict({ id: "play-verdict", figure: Math.abs(won), unit, title, detail, good: won > 0 }),
  );
}

/** @type {(round: Round, view: Api["View"]) => Content} */
function hands(round, view) {
  if (!view.score) {
    return h("div", { class: "felt" }, h("h3", {}, "Your hand"), view.melds.map(meldFan), unmatchedFan(view));
  }
  const [knocker, defender] = view.knocked_by === seatOf(round, "You") ? ["You", "Computer"] : ["Computer", "You"];
  return showdown(view.score, { knocker: `${knocker} went out`, defender });
}

/** @type {(round: Round, view: Api["View"]) => Content} */
function lastTurn(round, view) {
  const turn = turnsIn(stepsOf(round, view)).at(-1);
  return turn && h("p", { class: "hint" }, sentence(told(turn)));
}

/** @type {(now: Answers) => Content} */
function onward(now) {
  const { sheet, result } = now;
  if (!sheet || !result) return h("div", { class: "onward" }, h("p", {}, "Adding it up…"));
  if (sheet.finished) return null;
  const { index, scores } = openGame(sheet);
  const which = sheet.games.length > 1 ? `Game ${index + 1}` : "Game";
  return h(
    "div",
    { class: "onward" },
    h(
      "p",
      {},
      h("b", {}, `You ${scores[0]} · Computer ${scores[1]}`),
      " ",
      h("small", {}, `${which} to ${sheet.rules.target}`),
    ),
    button("See the review", toTheReview),
    nextRound(now, "Next round"),
  );
}

/** @type {(now: Answers, label: string) => Content} */
function nextRound({ sheet, result, moment }, label) {
  if (!sheet || !result || sheet.finished) return null;
  const deal = () => {
    const dealer = /** @type {Name} */ (sheet.next_dealer_name);
    store.dispatch(dealNext, moment, result, newRound(shuffle(), dealer, openGame(sheet).scores));
    turnTo("table");
  };
  return button(label, deal, { class: "primary" });
}

/** @param {Api["GameReply"]} sheet */
function gameOver({ games }) {
  const wins = games.filter(({ winner_name }) => winner_name === "You").length;
  const won = wins > games.length / 2;
  const swept = wins % games.length === 0;
  const taken = games.length === 1 ? "the game" : swept ? "all three games" : "two games to one";
  const totals = [0, 1].map((side) => games.reduce((total, { players }) => total + players[side].total, 0));
  const bonuses = games.some(({ players }) => players.some(({ points, total }) => total !== points));
  const title = `${won ? "You win" : "The computer wins"} ${taken}`;
  return h(
    "div",
    { id: "play-over", class: classes("felt", won && "won"), created: () => announce(title) },
    h("p", {}, h("strong", {}, title)),
    h("p", {}, `You ${totals[0]} · Computer ${totals[1]}`, bonuses && ", with bonuses"),
    button("Play again", () => turnTo("start")),
  );
}
