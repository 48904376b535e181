// The step that is being asked, drawn with the table as it stands.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Step } from "./steps.js" */
import { cardFace, chips, sentence } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { deadHandWarning, told, turnsIn } from "../shared/moves.js";
import { refusedMove } from "./log.js";

/** Until the API has judged the last answer, the step on show is the old one and takes no taps. @type {(now: Answers, step: Step | null) => Content} */
export function stepPanel(now, step) {
  const { state, over, following, round } = now;
  const { waiting, reply } = round.replay;
  const warning = state && !over && deadHandWarning(state);
  const choices = step?.choices.map((choice) => {
    const { label, run, pressed } = choice;
    const held = waiting || Boolean(choice.waiting);
    return button(sentence(label), () => held || run(), { key: label, "aria-pressed": pressed, "aria-disabled": held });
  });
  return h(
    "section",
    { id: "hand-question", class: classes("panel", waiting && "busy"), tabindex: -1 },
    following && state && tableLine(state, round),
    warning && h("p", { class: "warning" }, sentence(warning)),
    reply?.violation && refusedMove(now, reply.violation),
    h(
      "div",
      { role: "status" },
      h("h3", {}, sentence(step?.question ?? whyNoStep(now))),
      step?.hint && h("p", { class: "hint" }, step.hint),
    ),
    step?.cards === "hand" && state && handToThrowFrom(now, state, step),
    Boolean(choices?.length) && h("div", { class: "buttons" }, choices),
  );
}

/** @param {Answers} now */
function whyNoStep({ round, failure }) {
  if (round.replay.waiting) return "Working it out…";
  if (failure?.unreachable) return "Your answers are kept, and the round goes on once there is a connection.";
  return "Your answers are kept. The first cards or the rules need to be put right.";
}

/** @type {(state: Api["ReplayReply"], round: Answers["round"]) => Content} */
function tableLine({ stock_count, discard_pile, opponent_known }, { seat, moves }) {
  const last = turnsIn(moves).at(-1);
  const fact = (/** @type {string} */ name, /** @type {Content} */ value) => h("span", {}, `${name} `, value);
  return h(
    "div",
    { id: "hand-table" },
    h(
      "p",
      { class: "facts" },
      fact("Stock", h("b", {}, stock_count)),
      fact("Pile", discard_pile.length ? chips(discard_pile.slice(-1)) : h("b", {}, "empty")),
      opponent_known?.length ? fact("They hold", chips(opponent_known)) : null,
    ),
    last && h("p", { class: "hint" }, sentence(told(last[0].player === seat ? "You" : "They", last))),
  );
}

/** @type {(now: Answers, state: Api["ReplayReply"], step: Step) => Content} */
function handToThrowFrom({ following, knocking, advice, analysis, round }, { position, legal_moves }, step) {
  const melded = analysis.reply?.melds.flatMap((meld) => meld.cards) ?? [];
  const action = knocking ? "knock" : "discard";
  const face = (/** @type {string} */ card) => {
    const allowed = !round.replay.waiting && legal_moves.some((move) => move.action === action && move.card === card);
    const advised = advice.reply?.move.card === card;
    return cardFace(card, {
      kind: classes("chip", melded.includes(card) && "melded", advised && "hinted"),
      note: advised ? ", advised" : "",
      // Beside the deck, that alone answers to a card's name.
      "data-card": following && card,
      "aria-disabled": !allowed,
      onclick: () => allowed && step.onCard?.(card),
    });
  };
  const cards = position?.hand.map(face);
  return h("div", { id: "hand-held", role: "group", "aria-label": "Your hand" }, cards);
}
