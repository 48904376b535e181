// A finished game's errors, added up from the reviews of its rounds.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Judged, Seat, Totals } from "../shared/review.js" */
/** @import { GameRecord } from "./format.js" */
/** @import { Finished } from "./result.js" */
import { sentence, written } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { phrase } from "../shared/moves.js";
import { decisionsOf, handThen, slipHeading, slipList, swings } from "../shared/review.js";
import { counted } from "../shared/words.js";
import { YOU } from "./format.js";
import { turnTo } from "./pages.js";

/** Your layoffs are made for you, so they cost nothing. @type {[string, keyof Totals["loss_by_kind"]][]} */
const KINDS = [
  ["Draws", "draw"],
  ["Discards", "discard"],
  ["Knocks", "knock"],
];

/** @type {(now: Finished) => Content} */
export function summary({ game, reviews, failure }) {
  const done = reviews.flatMap((reply) => reply ?? []);
  const progress = failure ? "The reviews have not come." : `Reviewing round ${done.length + 1} of ${reviews.length}…`;
  return h(
    "section",
    { id: "play-summary", class: "panel", tabindex: -1 },
    h("h3", {}, "Your errors in this game"),
    done.length < reviews.length ? h("p", {}, progress) : errors(done, game.record),
  );
}

/** @type {(reviews: Api["ReviewReply"][], record: GameRecord) => Content} */
function errors(reviews, record) {
  /** @type {(round: number) => Seat} */
  const seatIn = (round) => (record.rounds?.[round].dealer_name === YOU ? "dealer" : "non_dealer");
  const totals = reviews.flatMap((reply, round) => reply[seatIn(round)] ?? []);
  const total = (/** @type {(totals: Totals) => number} */ figure) => totals.reduce((sum, one) => sum + figure(one), 0);
  const loss = total((one) => one.loss);
  const choices = total((one) => one.choices);
  if (!choices) return h("p", {}, "You made no choice that could be judged.");
  const slips = reviews.flatMap((reply, round) =>
    decisionsOf(reply, seatIn(round)).flatMap((decision) => (decision.slip ? { ...decision, round } : [])),
  );
  const overall = `You gave up about ${loss.toFixed(1)} points in ${counted(choices, "choice")}`;
  return [
    h("p", {}, `${overall}, or ${(loss / choices).toFixed(2)} a choice. These figures are estimates.`),
    swings(KINDS.map(([label, kind]) => [label, -total((one) => one.loss_by_kind[kind])])),
    slips.length ? slipList(slips, costlyMove) : h("p", {}, "No move of yours was a costly one."),
  ];
}

/** It does not give the better move away. @type {(slip: Judged & { round: number }) => Content} */
function costlyMove(slip) {
  const { round, turn, move, played, position } = slip;
  const passedOver = played.action === "draw" || played.action === "pass" ? position?.discard_pile?.at(-1) : null;
  return [
    slipHeading(`Round ${round + 1}, turn ${turn}`, slip),
    handThen(slip),
    h(
      "div",
      { class: "again" },
      h("p", {}, sentence(`You ${phrase(played, true)}${passedOver ? `, leaving ${written(passedOver)}` : ""}.`)),
      button("Try it again", () => turnTo({ name: "again", round, move })),
    ),
  ];
}
