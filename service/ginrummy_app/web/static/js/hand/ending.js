// The end of a round that was followed: its score, where that is known, and its review.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { answered, folded, verdict, working } from "../shared/answer.js";
import { sentence } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { whyDead } from "../shared/moves.js";
import { pointsWon, review } from "../shared/review.js";
import { showdown, sum } from "../shared/showdown.js";
import { titled } from "../shared/words.js";
import { toThePlayer } from "./log.js";

/** @type {(now: Answers, state: Api["ReplayReply"]) => Content} */
export function ending({ round }, state) {
  const { seat, scored } = round;
  const result = scored.reply?.score ? scored.reply : state;
  const points = pointsWon(result, seat);
  const { score } = result;
  const [knocker, defender] = result.knocked_by === seat ? ["You", "They"] : ["They", "You"];
  return [
    scored.reply?.violation &&
      h("p", { class: "trouble" }, h("span", {}, sentence(toThePlayer(scored.reply.violation.detail, seat)))),
    points !== null &&
      verdict({
        id: "hand-score",
        figure: Math.abs(points),
        unit: Math.abs(points) === 1 ? "point" : "points",
        title: titled(result.outcome ?? "") + (points ? `: ${points > 0 ? "you" : "they"} score` : ""),
        detail: score ? sum(score) : whyDead(state),
        good: points > 0,
      }),
    score && [
      showdown(score, { knocker: `${knocker} went out`, defender }),
      folded("The working", working(score.explanation)),
    ],
    h(
      "div",
      { id: "hand-review", tabindex: -1 },
      answered(round.review, (reply) => review(reply, seat, points)),
    ),
  ];
}
