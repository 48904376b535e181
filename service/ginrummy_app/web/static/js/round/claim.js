// Somebody's claim, and the reply of /v1/dispute, drawn.

/** @import { Api } from "../shared/api.js" */
/** @import { Answers } from "./answers.js" */
import { answered, panel, working } from "../shared/answer.js";
import { menuField, numberField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { counted } from "../shared/words.js";
import { store } from "./state.js";

const WINNERS = [
  { value: "", label: "either player" },
  { value: "knocker", label: "the knocker" },
  { value: "defender", label: "the defender" },
];

export const CLAIM_IN_BRIEF = {
  correct: "The claim is right.",
  depends: "The claim depends on the lay-down.",
  incorrect: "The claim is wrong.",
};

/** @param {Answers} answers */
export function claimPanel({ entry, dispute }) {
  const points = {
    id: "claim-points",
    label: "They say it's",
    fault: faultAt(dispute.failure, "/claims"),
    value: entry.claim,
    onChange: (/** @type {string} */ claim) => store.dispatch(set, { claim }),
  };
  return panel(
    "Somebody disagrees?",
    h(
      "div",
      { class: "fields" },
      numberField(points, { placeholder: "points" }),
      menuField({
        id: "claim-winner",
        label: "for",
        choices: WINNERS,
        value: entry.claimFor,
        onChange: (claimFor) => store.dispatch(set, { claimFor }),
      }),
    ),
    h("div", { id: "claim-verdict", role: "status" }, answered(dispute, judgment)),
  );
}

/** @param {Api["DisputeReply"]} reply */
function judgment({ ruling, claims: [claim] }) {
  const wrongWinner = claim.points === ruling.points && ruling.winner !== null && claim.winner !== ruling.winner;
  const truth = ruling.winner ? `the ${ruling.winner} scores ${ruling.points}` : "nobody scores";
  const headline = {
    correct: "That is right.",
    depends: "That depends on how the knocker laid down.",
    incorrect: wrongWinner ? `The points are right, but they go to the ${ruling.winner}.` : `No: ${truth}.`,
  }[claim.verdict];
  const claimed = counted(claim.points ?? 0, "point") + (claim.winner ? ` for the ${claim.winner}` : "");
  const causes = claim.causes.map((cause) => cause.explanation.join(" "));
  const wrong = claim.verdict === "incorrect";
  return [
    h("p", { class: `claim ${claim.verdict}` }, headline),
    wrong && causes.length > 0 && h("p", { class: "hint" }, `Where ${claimed} may come from:`),
    causes.length > 0 && working(causes),
    wrong && !causes.length && !wrongWinner && h("p", {}, "No common slip or house rule gives that number."),
  ];
}
