// Who scores what, and what was wrong with the declarations: the reply of /v1/dispute, drawn.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
import { verdict } from "../shared/answer.js";
import { sentence } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { inBrief, showdown, sum } from "../shared/showdown.js";
import { titled } from "../shared/words.js";

/** @type {Record<string, string>} */
const IRREGULARITIES = {
  invalid_meld: "A false meld",
  invalid_layoff: "A layoff that does not fit",
  miscount: "A miscount",
  illegal_knock: "An illegal knock",
};

/** A later release may add a code. @param {string} code */
const headingOf = (code) => IRREGULARITIES[code] ?? titled(code);

/** "A miscount. Knock: 18 points to the knocker", for where the ruling is out of sight. @param {Api["DisputeReply"]} reply */
export function inShort({ ruling, irregularities }) {
  // An illegal knock is named by the ruling itself.
  const codes = new Set(irregularities.map(({ code }) => code).filter((code) => code !== "illegal_knock"));
  return [...[...codes].map((code) => headingOf(code)), inBrief(ruling)].join(". ");
}

/** @param {Api["DisputeReply"]} reply */
export function ruling(reply) {
  const score = reply.ruling;
  return [
    verdict({
      id: "round-verdict",
      figure: score.points,
      unit: score.points === 1 ? "point" : "points",
      title: score.winner ? `The ${score.winner} scores` : "Nobody scores",
      detail: [titled(score.outcome), score.winner && `: ${sum(score)}`],
      good: score.winner !== null,
    }),
    irregularities(reply),
    showdown(score),
  ];
}

/** @type {(reply: Api["DisputeReply"]) => Content} */
function irregularities({ irregularities: found, as_declared }) {
  if (!found.length) return null;
  /** Two false melds have one remedy, which is said after the last. @type {(one: (typeof found)[number]) => Content} */
  const item = (one) =>
    h(
      "div",
      {},
      h("h3", {}, headingOf(one.code)),
      h("p", {}, sentence(one.detail)),
      one.remedy &&
        one === found.findLast(({ remedy }) => remedy === one.remedy) &&
        h("p", { class: "remedy" }, h("b", {}, "What tables usually do: "), sentence(one.remedy)),
    );
  return h(
    "section",
    { id: "round-irregularities", class: "doubt", "aria-label": "What was wrong" },
    found.map(item),
    as_declared && h("p", {}, h("b", {}, "As it was declared, it would have been: "), `${inBrief(as_declared)}.`),
  );
}
