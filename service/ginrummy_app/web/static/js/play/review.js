// The reply of /v1/review, from your side: the round as a chart, your mistakes, and luck against error.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Round } from "./format.js" */
import { folded, panel, working } from "../shared/answer.js";
import { cardFace, inListOrder, sentence } from "../shared/cards.js";
import { classes, h } from "../shared/dom.js";
import { counted, signed, titled } from "../shared/words.js";
import { chart } from "./chart.js";
import { seatOf } from "./game.js";
import { cardsAfter } from "./scene.js";
import { phrase } from "./words.js";

/**
 * @typedef {Api["ReviewReply"]} Reply
 * @typedef {Reply["decisions"][number] & { turn: number, hand: string[], slip: boolean }} Judged
 */

const SLIPS = ["inaccuracy", "mistake", "blunder"];
const SHOWN_AT_FIRST = 3;

/** @param {{ round: Round, view: Api["View"], deal: Api["DealReply"], reply: Reply, points: number }} parts */
export function review({ round, view, deal, reply, points }) {
  const seat = seatOf(round, "You");
  const yours = reply.decisions.filter(({ player }) => player === seat);
  const made = yours.map(({ move }) => view.history[move]);
  const decisions = yours.map((decision, index) => ({
    ...decision,
    turn: 1 + made.slice(0, index).filter(({ action }) => action === "discard").length,
    hand: inListOrder(cardsAfter(deal[`${seat}_hand`], made.slice(0, index))),
    slip: SLIPS.includes(decision.grade),
  }));
  if (!decisions.length) return panel("Review", h("p", {}, "The round was over before you had a move."));
  return [
    panel(
      "How the round went",
      h("p", { class: "hint" }, "Your expected points after each move, estimated from what you could see."),
      chart(decisions, points),
    ),
    mistakes(decisions),
    luckAndError(reply[seat], reply[seatOf(round, "Computer")]),
    folded(
      "Every move of yours",
      h("p", { class: "hint" }, "With your expected points after it."),
      h("ol", { class: "play-log graded" }, decisions.map(inBrief)),
    ),
    folded("The review in words", working([`You were the ${seat}.`, ...reply.explanation])),
  ];
}

/** @param {Judged} decision */
function inBrief({ turn, played, grade }) {
  const move = h("span", {}, `Turn ${turn}: `, played.action === "draw" ? "draw" : sentence(phrase(played)));
  return h("li", {}, move, " ", h("b", {}, signed(played.expected_points)), " ", gradeTag(grade));
}

/** @param {string} grade */
const gradeTag = (grade) => h("span", { class: `tag ${grade}` }, titled(grade));

/** @param {Judged[]} decisions */
function mistakes(decisions) {
  const cost = (/** @type {Judged} */ { win_loss, loss }) => win_loss ?? loss;
  const slips = decisions.filter(({ slip }) => slip).sort((a, b) => cost(b) - cost(a));
  const sound = `${decisions.length - slips.length} of your ${counted(decisions.length, "move")}`;
  if (!slips.length) return panel("No mistakes", h("p", {}, "Every move of yours was the best, or close to it."));
  const list = (/** @type {Judged[]} */ some) => h("ol", { class: "slips" }, some.map(mistake));
  const rest = slips.slice(SHOWN_AT_FIRST);
  return panel(
    "Where you could do better",
    h("p", { class: "hint" }, `Best or good: ${sound}. The most expensive slip is first.`),
    list(slips.slice(0, SHOWN_AT_FIRST)),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), list(rest)),
  );
}

/** @param {Judged} decision */
function mistake({ turn, grade, played, best, loss, win_loss, hand, explanation }) {
  const cost = [loss >= 0.05 && `${signed(-loss)} points`, win_loss && `${signed(-100 * win_loss)}% to win`];
  const cards = hand.map((card) =>
    cardFace(card, { kind: classes("chip", card === played.card && "thrown", card === best.card && "better") }),
  );
  return h(
    "li",
    {},
    h(
      "p",
      { class: "about" },
      h("b", {}, `Turn ${turn}`),
      gradeTag(grade),
      h("small", {}, cost.filter(Boolean).join(" · ")),
    ),
    h("p", { class: "chips", role: "group", "aria-label": "Your hand then" }, cards),
    h("p", {}, h("b", {}, "Better: ", sentence(phrase(best)))),
    h("p", { class: "hint" }, sentence(explanation.join(" "))),
  );
}

/** @type {(you: Reply["dealer"], computer: Reply["dealer"]) => Content} */
function luckAndError(you, computer) {
  /** @type {[string, number][]} */
  const rows = [
    ["Your luck", you.luck],
    ["Your errors", -you.loss],
    ["Its luck", computer.luck],
    ["Its errors", -computer.loss],
  ];
  // A small figure should look small, even where it is the largest.
  const scale = Math.max(10, ...rows.map(([, points]) => Math.abs(points)));
  const bars = rows.map(([label, points]) => {
    const style = { "--share": `${(50 * Math.abs(points)) / scale}%` };
    const bar = h("span", { class: classes("swing", points < 0 && "down"), style });
    return h("li", {}, label, " ", bar, h("b", {}, signed(points)));
  });
  /** @type {(what: string, edge: number) => string} */
  const favored = (what, edge) =>
    Math.abs(edge) < 0.5
      ? `${what} was about even.`
      : `${what} favored ${edge > 0 ? "you" : "the computer"} by about ${counted(Math.round(Math.abs(edge)), "point")}.`;
  return panel(
    "Luck against error",
    h("p", { class: "hint" }, "Luck is what the cards drawn from the stock were worth, against average ones."),
    h("ul", { class: "swings" }, bars),
    h("p", {}, favored("Luck", you.luck - computer.luck), " ", favored("The play", computer.loss - you.loss)),
  );
}
