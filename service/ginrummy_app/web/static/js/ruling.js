// Who scores what: the replies of /v1/score and /v1/dispute, drawn.

import { faces, meldFan, panel, unmatchedFan, verdict, working } from "./answer.js";
import { RANKS, cardFace, chips, fan, rankOf, sentence, written } from "./cards.js";
import { h, titled } from "./dom.js";

const VERDICTS = {
  correct: "That is right.",
  incorrect: "That is not the score.",
  depends: "That depends on how the knocker laid down.",
};

export function rulingAnswer(score) {
  const { knocker, defender } = score;
  const laidOn = (index) => defender.layoffs.filter((layoff) => layoff.meld === index).map((layoff) => layoff.card);
  return [
    verdict({
      figure: score.points,
      unit: score.points === 1 ? "point" : "points",
      title: score.winner ? `The ${score.winner} scores` : "Nobody scores",
      detail: [titled(score.outcome), score.winner && `: ${sum(score)}`],
      tone: score.winner ? "good" : "plain",
    }),
    h(
      "div",
      { class: "felt" },
      h("h3", {}, "Knocker"),
      knocker.melds.map((meld, index) => meldWithLayoffs(meld, laidOn(index))),
      unmatchedFan(knocker),
      knocker.discard && fan("Discard", faces([knocker.discard]), "thrown"),
      h("h3", {}, "Defender"),
      defender.melds.map(meldFan),
      unmatchedFan(defender),
    ),
    panel("The working", working(score.explanation)),
  ];
}

function sum({ knocker, defender, winner, breakdown, points }) {
  const [more, less] = winner === "knocker" ? [defender, knocker] : [knocker, defender];
  const base = `${more.deadwood} − ${less.deadwood}${breakdown.bonus ? ` + ${breakdown.bonus}` : ""}`;
  return `${breakdown.multiplier > 1 ? `(${base}) × ${breakdown.multiplier}` : base} = ${points}`;
}

function meldWithLayoffs(meld, layoffs) {
  if (!layoffs.length) return meldFan(meld);
  const place = (card) => RANKS.indexOf(rankOf(card));
  const cards = [...meld.cards];
  for (const card of layoffs) {
    const below = meld.kind === "run" && (place(card) + 1) % RANKS.length === place(cards[0]);
    cards[below ? "unshift" : "push"](card);
  }
  const drawn = cards.map((card) =>
    cardFace(card, layoffs.includes(card) ? { kind: "laid-off", note: ", laid off" } : {}),
  );
  return fan(`${titled(meld.kind)}, with ${layoffs.map(written).join(" ")} laid off`, drawn);
}

export function claimAnswer(claim) {
  const causes = claim.causes.map((cause) => h("li", {}, sentence(cause.explanation.join(" "))));
  return [
    h("p", { class: `claim ${claim.verdict}` }, VERDICTS[claim.verdict]),
    causes.length > 0 && h("ul", { class: "working" }, causes),
    claim.verdict === "incorrect" && !causes.length && h("p", {}, "No common slip or house rule gives that number."),
  ];
}

export function laydownLabel({ outcome, winner, points, knocker }, note) {
  const result = winner ? `${titled(outcome)}: ${points} to the ${winner}` : `${titled(outcome)}: no score`;
  const melds = h(
    "span",
    { class: "melds" },
    knocker.melds.map((meld) => chips(meld.cards)),
  );
  return h("span", {}, melds, h("span", { class: "hint" }, result + note));
}
