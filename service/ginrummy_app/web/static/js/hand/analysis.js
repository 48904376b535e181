// What a hand is worth: the replies of /v1/analyze and /v1/draws, drawn.

/** @import { Api } from "../shared/api.js" */
import { folded, panel, verdict, working } from "../shared/answer.js";
import { chips, faces, fan, meldChips, meldFan, sentence, unmatchedFan, written } from "../shared/cards.js";
import { h } from "../shared/dom.js";

const hint = (/** @type {string} */ text) => h("p", { class: "hint" }, sentence(text));

/** @param {Api["AnalyzeReply"]} analysis */
export function standing({ gin, big_gin, can_knock }) {
  if (gin) return big_gin ? "Big gin" : "Gin";
  return can_knock ? "You may knock" : "You may not knock";
}

/**
 * @param {Api["AnalyzeReply"]} analysis
 * @param {string[]} pile The cards known to be in it.
 * @param {string | null} [advised] The card that the advice moves.
 */
export function handAnalysis(analysis, pile, advised) {
  const { melds, discard, discards, layoff_openings: openings, alternatives } = analysis;
  const gone = openings.filter((card) => pile.includes(card));
  const difference =
    discard &&
    advised &&
    advised !== discard &&
    `This goes by the count alone. The advice throws ${written(advised)}, as it also weighs the draws to come and the opponent.`;
  return [
    verdict({
      id: "hand-verdict",
      figure: analysis.deadwood,
      unit: "deadwood",
      title: standing(analysis),
      detail: analysis.knock_limit ? `The limit is ${analysis.knock_limit}.` : "Only gin may go out.",
      good: analysis.can_knock,
    }),
    h(
      "div",
      { class: "felt" },
      melds.map(meldFan),
      unmatchedFan(analysis),
      discard && fan("Out, for the lowest count", faces([discard]), "thrown"),
    ),
    panel("The working", difference && hint(difference), working(analysis.explanation)),
    discards.length > 0 &&
      folded("Deadwood after each discard", h("ol", { class: "ranked" }, discards.map(discardRow))),
    panel(
      "The opponent could lay off",
      openings.length ? chips(openings) : h("p", {}, "Nothing."),
      gone.length > 0 && hint(`Already in the pile: ${gone.map(written).join(" ")}.`),
    ),
    alternatives.length > 0 &&
      panel(
        "Just as good",
        alternatives.map((way) => meldChips(way.melds)),
      ),
  ];
}

/** @param {Api["Discard"]} discard */
function discardRow({ card, deadwood, can_knock, gin }) {
  const tag = can_knock && h("span", { class: "tag" }, gin ? "Gin" : "May knock");
  return h("li", {}, chips([card]), h("span", {}, `leaves ${deadwood}`), tag);
}

/** @param {Api["DrawsReply"]} draws @param {boolean} advised Whether advice is shown, which may differ. */
export function helpingCards({ stock: { improving, knock_cards }, explanation }, advised) {
  const counts = [...new Set(improving.map((draw) => draw.deadwood))].sort((a, b) => a - b);
  const rows = counts.map((deadwood) => {
    const cards = improving.filter((draw) => draw.deadwood === deadwood).map((draw) => draw.card);
    const tag = knock_cards.includes(cards[0]) && h("span", { class: "tag" }, deadwood ? "May knock" : "Gin");
    return h("li", {}, h("span", { class: "leaves" }, `To ${deadwood}`), chips(cards), tag);
  });
  return panel(
    "Cards that would help",
    advised && hint("This goes by the count alone, so the advice may differ."),
    h("ol", { class: "ranked" }, rows),
    working(explanation),
  );
}
