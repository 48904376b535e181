// The API's reasons for a move. It gives the deciding ones first, and the rest wait behind a tap.

/** @import { Api } from "./api.js" */
/** @import { Content } from "./dom.js" */
import { working } from "./answer.js";
import { h } from "./dom.js";
import { signed, titled } from "./words.js";

const LEADING = 2;

/** @type {(sentences: string[]) => Content} */
export function reasons(sentences) {
  const rest = sentences.slice(LEADING);
  return [
    working(sentences.slice(0, LEADING)),
    rest.length > 0 && h("details", { class: "more" }, h("summary", {}, "More reasons"), working(rest)),
  ];
}

/** The first sentence of advice only names the move. @type {(advice: Api["AdviceReply"]) => Content} */
export const reasonsFor = ({ explanation }) => reasons(explanation.slice(1));

/** @param {string} grade */
export const gradeTag = (grade) => h("span", { class: `tag ${grade}` }, titled(grade));

/** "−3.2 points · −1.5% to win". @param {Pick<Api["Decision"], "loss" | "win_loss">} judged */
export function cost({ loss, win_loss }) {
  const winPercent = 100 * (win_loss ?? 0);
  const parts = [loss >= 0.05 && `${signed(-loss)} points`, winPercent >= 0.05 && `${signed(-winPercent)}% to win`];
  return parts.filter(Boolean).join(" · ");
}

/** How a move that the player had in mind compares with the best. Only a slip has reasons. @type {(comparison: Api["Comparison"]) => Content} */
export function comparedMove(comparison) {
  const { grade, explanation } = comparison;
  const sound = grade === "best" ? "No move is better." : "It is nearly as good as the best move.";
  return [
    h("p", { class: "grading" }, gradeTag(grade), h("small", {}, cost(comparison))),
    reasons(explanation.length ? explanation : [sound]),
  ];
}
