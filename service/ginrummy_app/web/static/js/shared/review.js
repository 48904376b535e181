// The reply of /v1/review, from your side: the round as a chart, your mistakes, and luck against error.

/** @import { Api } from "./api.js" */
/** @import { Content } from "./dom.js" */
import { folded, panel, working } from "./answer.js";
import { cardFace, sentence } from "./cards.js";
import { chart } from "./chart.js";
import { classes, h } from "./dom.js";
import { phrase } from "./moves.js";
import { cost, gradeTag, reasons } from "./reasons.js";
import { counted, signed } from "./words.js";

/**
 * @typedef {Api["ReviewReply"]} Reply
 * @typedef {Api["PastMove"]["player"]} Seat
 * @typedef {NonNullable<Reply["dealer"]>} Totals
 * @typedef {Api["Decision"] & { turn: number, slip: boolean }} Judged
 */

const SLIPS = ["inaccuracy", "mistake", "blunder"];
const SHOWN_AT_FIRST = 3;

/** One player's decisions, each with the number of its turn. @type {(reply: Reply, seat: Seat) => Judged[]} */
export function decisionsOf(reply, seat) {
  const own = reply.decisions.filter(({ player }) => player === seat);
  return own.map((decision, index) => ({
    ...decision,
    turn: 1 + own.slice(0, index).filter(({ played }) => played.action === "discard").length,
    slip: SLIPS.includes(decision.grade),
  }));
}

/** Less than 0 where the other player scored, and null where the score is not known. @type {(round: Pick<Api["View"], "outcome" | "score" | "knocked_by">, seat: Seat) => number | null} */
export function pointsWon({ outcome, score, knocked_by }, seat) {
  if (!score) return outcome === "dead" ? 0 : null;
  const yourSide = knocked_by === seat ? "knocker" : "defender";
  return score.winner === yourSide ? score.points : -score.points;
}

/** `points` is what the round won you, or null if it has no score. @type {(reply: Reply, seat: Seat, points: number | null) => Content} */
export function review(reply, seat, points) {
  const decisions = decisionsOf(reply, seat);
  const [yours, theirs] = seat === "dealer" ? [reply.dealer, reply.non_dealer] : [reply.non_dealer, reply.dealer];
  if (!yours || !decisions.length) return panel("Review", h("p", {}, "The round was over before you had a move."));
  return [
    panel(
      "How the round went",
      h("p", { class: "hint" }, "Your expected points after each move, estimated from what you could see."),
      chart(decisions, points),
    ),
    mistakes(decisions),
    luckAndError(yours, theirs),
    folded(
      "Every move of yours",
      h("p", { class: "hint" }, "With your expected points after it."),
      h("ol", { class: "move-log graded" }, decisions.map(inBrief)),
    ),
    folded("The review in words", working(reply.explanation)),
  ];
}

/** @param {Judged} decision */
function inBrief({ turn, played, grade }) {
  const move = h("span", {}, `Turn ${turn}: `, played.action === "draw" ? "draw" : sentence(phrase(played)));
  return h("li", {}, move, " ", h("b", {}, signed(played.expected_points)), " ", gradeTag(grade));
}

/** @param {Judged[]} decisions */
function mistakes(decisions) {
  const slips = decisions.filter(({ slip }) => slip);
  if (!slips.length) return panel("No mistakes", h("p", {}, "Every move of yours was the best, or close to it."));
  const sound = `${decisions.length - slips.length} of your ${counted(decisions.length, "move")}`;
  return panel(
    "Where you could do better",
    h("p", { class: "hint" }, `Best or good: ${sound}. The most expensive slip is first.`),
    slipList(slips, (slip) => [
      slipHeading(`Turn ${slip.turn}`, slip),
      handThen(slip, slip.best.card),
      h("p", {}, h("b", {}, "Better: ", sentence(phrase(slip.best)))),
      reasons(slip.explanation),
    ]),
  );
}

/** The costliest first, and the rest behind a tap. @type {<S extends Judged>(slips: S[], draw: (slip: S) => Content) => Content} */
export function slipList(slips, draw) {
  const shown = (/** @type {Judged} */ { win_loss }) => Number((100 * (win_loss ?? 0)).toFixed(1)); // As `cost` has it.
  const worstFirst = slips.toSorted((a, b) => shown(b) - shown(a) || b.loss - a.loss);
  const items = worstFirst.map((slip) => h("li", {}, draw(slip)));
  const rest = items.slice(SHOWN_AT_FIRST);
  return [
    h("ol", { class: "slips" }, items.slice(0, SHOWN_AT_FIRST)),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), h("ol", { class: "slips" }, rest)),
  ];
}

/** @type {(when: string, slip: Judged) => Content} */
export const slipHeading = (when, slip) =>
  h("p", { class: "grading" }, h("b", {}, when), gradeTag(slip.grade), h("small", {}, cost(slip)));

/** @type {(slip: Judged, better?: string | null) => Content} */
export function handThen({ position, played }, better) {
  const cards = position?.hand.map((card) =>
    cardFace(card, { kind: classes("chip", card === played.card && "thrown", card === better && "better") }),
  );
  return h("p", { class: "chips", role: "group", "aria-label": "Your hand then" }, cards);
}

/** Gains and losses, as bars on either side of a line. @type {(rows: [string, number][]) => Content} */
export function swings(rows) {
  // A small figure should look small, even where it is the largest.
  const scale = Math.max(10, ...rows.map(([, points]) => Math.abs(points)));
  const bars = rows.map(([label, points]) => {
    const style = { "--share": `${(50 * Math.abs(points)) / scale}%` };
    const bar = h("span", { class: classes("swing", points < 0 && "down"), style });
    return h("li", {}, label, " ", bar, h("b", {}, signed(points)));
  });
  return h("ul", { class: "swings" }, bars);
}

/** A review from one side has no totals for the other player. @type {(yours: Totals, computers: Totals | null) => Content} */
function luckAndError(yours, computers) {
  /** @type {(whose: string, totals: Totals) => [string, number][]} */
  const rows = (whose, { luck, loss }) => [
    [`${whose} luck`, luck],
    [`${whose} errors`, -loss],
  ];
  return panel(
    "Luck against error",
    h("p", { class: "hint" }, "Luck is what the cards drawn from the stock were worth, against average ones."),
    swings([...rows("Your", yours), ...(computers ? rows("Its", computers) : [])]),
    computers &&
      h("p", {}, favored("Luck", yours.luck - computers.luck), " ", favored("The play", computers.loss - yours.loss)),
  );
}

/** @type {(what: string, edge: number) => string} */
function favored(what, edge) {
  if (Math.abs(edge) < 0.5) return `${what} was about even.`;
  return `${what} favored ${edge > 0 ? "you" : "the computer"} by about ${counted(Math.round(Math.abs(edge)), "point")}.`;
}
