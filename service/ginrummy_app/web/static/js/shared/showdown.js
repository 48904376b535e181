// Both hands of a scored round, as they lie on the table.

/** @import { Api } from "./api.js" */
/** @import { Content } from "./dom.js" */
import { cardFace, faces, fan, meldFan, RANKS, rankOf, unmatchedFan, written } from "./cards.js";
import { h } from "./dom.js";
import { counted, titled } from "./words.js";

/**
 * @param {Pick<Api["Score"], "knocker" | "defender">} score
 * @param {{ knocker: Content, defender: Content }} names
 */
export function showdown({ knocker, defender }, names = { knocker: "Knocker", defender: "Defender" }) {
  const laidOn = (/** @type {number} */ index) =>
    (defender.layoffs ?? []).filter((layoff) => layoff.meld === index).map((layoff) => layoff.card);
  return h(
    "div",
    { class: "felt" },
    h("h3", {}, names.knocker),
    knocker.melds?.map((meld, index) => meldWithLayoffs(meld, laidOn(index))),
    unmatchedFan(knocker),
    knocker.discard && fan("Discard", faces([knocker.discard]), "thrown"),
    h("h3", {}, names.defender),
    defender.melds?.map(meldFan),
    unmatchedFan(defender),
  );
}

/** "Knock: 18 points to the knocker". @param {Pick<Api["Result"], "outcome" | "winner" | "points">} result */
export function inBrief({ outcome, winner, points }) {
  return `${titled(outcome)}: ${winner ? `${counted(points, "point")} to the ${winner}` : "no score"}`;
}

/** "26 − 8 = 18". @param {Pick<Api["Score"], "knocker" | "defender" | "winner" | "breakdown" | "points">} score */
export function sum({ knocker, defender, winner, breakdown, points }) {
  const [more, less] = winner === "knocker" ? [defender, knocker] : [knocker, defender];
  const base = `${more.deadwood} − ${less.deadwood}${breakdown.bonus ? ` + ${breakdown.bonus}` : ""}`;
  return `${breakdown.multiplier > 1 ? `(${base}) × ${breakdown.multiplier}` : base} = ${points}`;
}

/** @type {(meld: Api["Meld"], layoffs: string[]) => Content} */
function meldWithLayoffs(meld, layoffs) {
  if (!layoffs.length) return meldFan(meld);
  const place = (/** @type {string} */ card) => RANKS.indexOf(rankOf(card));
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
