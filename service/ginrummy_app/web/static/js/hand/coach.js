// The reply of /v1/advice, drawn: the advised move with its reasons, then what each other move costs.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { answered, panel } from "../shared/answer.js";
import { cardFace, sentence, written } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { moveName } from "../shared/moves.js";
import { comparedMove, reasonsFor } from "../shared/reasons.js";
import { counted, percent, signed } from "../shared/words.js";
import { ponder } from "./pondering.js";

/** @typedef {Api["AdviceReply"]["options"][number]} Option */

const SHOWN_AT_FIRST = 4;

/** @type {(advice: Api["AdviceReply"], now: Answers) => Content} */
export function coaching(advice, now) {
  const [best, ...others] = advice.options;
  const worth = `${signed(best.expected_points)} points expected`;
  const game = best.win_chance === null ? "" : ` · ${percent(best.win_chance)} chance of the game`;
  return [
    h(
      "section",
      { id: "hand-advice", class: "panel advice", tabindex: -1 },
      h(
        "div",
        { class: "advised" },
        best.card && cardFace(best.card),
        h(
          "div",
          {},
          h("p", { class: "eyebrow" }, "Advice"),
          h("h3", {}, sentence(moveName(best))),
          h("p", { class: "hint" }, worth + game),
          best.endings.my_gin > 0 && h("p", { class: "hint" }, `${percent(best.endings.my_gin)} to end in your gin`),
        ),
      ),
      reasonsFor(advice),
    ),
    others.length > 0 && otherMoves(best, others, now),
  ];
}

/** With the scores, moves are ranked by the chance of the game, so that is what they cost. @type {(best: Option, others: Option[], now: Answers) => Content} */
function otherMoves(best, others, { entry, compared, comparison }) {
  const forGame = best.win_chance !== null;
  const worth = (/** @type {Option} */ option) =>
    option.win_chance === null ? option.expected_points : 100 * option.win_chance;
  const cost = (/** @type {Option} */ option) => Math.max(0, worth(best) - worth(option));
  // A small cost should look small, even where it is the largest.
  const scale = Math.max(5, ...others.map(cost));
  const rows = others.map((option) => {
    const { action, card } = option;
    const open = compared?.action === action && compared.card === card;
    const label = [
      h("span", { class: "move" }, sentence(moveName(option))),
      h("span", { class: "bar", style: { "--share": `${(100 * cost(option)) / scale}%` } }),
      h("b", {}, signed(-cost(option)), forGame && "%"),
      h("small", {}, sentence(facts(option))),
    ];
    return h(
      "li",
      {},
      button(label, () => ponder(entry, { compared: open ? null : { action, card } }), { "aria-expanded": open }),
      open && h("div", { class: "why-not" }, answered(comparison, whyNot)),
    );
  });
  const rest = rows.slice(SHOWN_AT_FIRST);
  return panel(
    "What the other moves cost",
    h(
      "p",
      { class: "hint" },
      forGame ? "Estimated, in the chance of winning the game." : "Estimated, in points this round.",
      " Tap a move to see why not.",
    ),
    h("ol", { class: "costs" }, rows.slice(0, SHOWN_AT_FIRST)),
    rest.length > 0 &&
      h("details", { class: "more" }, h("summary", {}, `${rest.length} more`), h("ol", { class: "costs" }, rest)),
  );
}

/** @param {Api["AdviceReply"]} advice */
const whyNot = ({ comparison }) => comparison && comparedMove(comparison);

/** @param {Option} option */
function facts({ deadwood, then_discard, outs, danger, undercut_chance, endings }) {
  const parts = [
    then_discard && `then discard ${written(then_discard)}`,
    deadwood !== null && `leaves ${deadwood}`,
    outs && counted(outs.length, "out"),
    danger !== null && `${percent(danger)} risk that it melds`,
    undercut_chance !== null && `${percent(undercut_chance)} risk of an undercut`,
    endings.my_gin > 0 && `${percent(endings.my_gin)} to end in your gin`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Api["AdviceReply"]} advice @param {boolean} watched Whether their moves are marked or followed. */
export function opponentRead({ opponent: { expected_deadwood, likely_cards } }, watched) {
  const guesses = likely_cards.map(({ card, chance }) =>
    h("li", {}, cardFace(card, { kind: "chip" }), percent(chance)),
  );
  return panel(
    "The opponent may hold",
    h("ol", { class: "guesses" }, guesses),
    h(
      "p",
      { class: "hint" },
      `Their deadwood is about ${Math.round(expected_deadwood)}.`,
      !watched && " Mark what they threw and took for a better guess.",
    ),
  );
}
