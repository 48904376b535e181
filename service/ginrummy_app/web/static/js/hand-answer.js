// What a hand is worth: the replies of /v1/analyze and /v1/draws, drawn.

import { faces, meldFan, panel, unmatchedFan, verdict, working } from "./answer.js";
import { chips, fan } from "./cards.js";
import { h } from "./dom.js";

export function handAnswer(analysis, draws) {
  const { melds, discard, discards, layoff_openings: openings, alternatives } = analysis;
  return [
    verdict({
      figure: analysis.deadwood,
      unit: "deadwood",
      title: analysis.gin
        ? analysis.big_gin
          ? "Big gin"
          : "Gin"
        : analysis.can_knock
          ? "You may knock"
          : "You may not knock",
      detail: analysis.knock_limit ? `The limit is ${analysis.knock_limit}.` : "Only gin may go out.",
      tone: analysis.can_knock ? "good" : "plain",
    }),
    h(
      "div",
      { class: "felt" },
      melds.map(meldFan),
      unmatchedFan(analysis),
      discard && fan("Discard", faces([discard]), "thrown"),
    ),
    panel("The working", working(analysis.explanation)),
    discards.length > 0 && panel("Discards, best first", h("ol", { class: "ranked" }, discards.map(discardRow))),
    panel("The opponent could lay off", openings.length ? chips(openings) : h("p", {}, "Nothing.")),
    alternatives.length > 0 &&
      panel(
        "Just as good",
        alternatives.map((way) =>
          h(
            "p",
            { class: "melds" },
            way.melds.map((meld) => chips(meld.cards)),
          ),
        ),
      ),
    draws && panel("Cards that would help", helpingCards(draws.stock), working(draws.explanation.slice(1))),
  ];
}

function discardRow({ card, deadwood, can_knock, gin }) {
  const tag = can_knock && h("span", { class: "tag" }, gin ? "Gin" : "May knock");
  return h("li", {}, chips([card]), h("span", {}, `leaves ${deadwood}`), tag);
}

function helpingCards({ improving, knock_cards }) {
  const counts = [...new Set(improving.map((draw) => draw.deadwood))].sort((a, b) => a - b);
  const rows = counts.map((deadwood) => {
    const cards = improving.filter((draw) => draw.deadwood === deadwood).map((draw) => draw.card);
    const tag = knock_cards.includes(cards[0]) && h("span", { class: "tag" }, deadwood ? "May knock" : "Gin");
    return h("li", {}, h("span", { class: "leaves" }, `To ${deadwood}`), chips(cards), tag);
  });
  return h("ol", { class: "ranked" }, rows);
}
