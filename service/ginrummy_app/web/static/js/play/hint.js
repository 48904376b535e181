// The expert's move, how the round is likely to end after it, and why.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
import { h } from "../shared/dom.js";
import { reasonsFor } from "../shared/reasons.js";
import { percent } from "../shared/words.js";

/** @type {(advice: Api["AdviceReply"]) => Content} */
export const aboutTheHint = (advice) => [endingsTable(advice.options[0].endings), reasonsFor(advice)];

/** @type {(endings: Api["AdviceReply"]["options"][number]["endings"]) => Content} */
function endingsTable({ my_gin, my_knock, my_undercut, their_gin, their_knock, their_undercut, no_score }) {
  const headings = ["Gin", "Knock", "Undercut", "No score"].map((name) => h("th", { scope: "col" }, name));
  /** @type {(who: string, chances: number[]) => Content} */
  const scoredBy = (who, chances) => [
    h("th", { scope: "row" }, who),
    chances.map((chance) => h("td", {}, percent(chance))),
  ];
  return h(
    "table",
    { class: "endings", "aria-label": "How the round may end after this move" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Ends in"), headings)),
    h(
      "tbody",
      {},
      h("tr", {}, scoredBy("Your", [my_gin, my_knock, my_undercut]), h("td", { rowspan: 2 }, percent(no_score))),
      h("tr", {}, scoredBy("Its", [their_gin, their_knock, their_undercut])),
    ),
  );
}
