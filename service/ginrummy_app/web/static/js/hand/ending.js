// The end of a round that was followed: its score, where that is known, and its review.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { Answers } from "./answers.js" */
import { answered, folded, verdict, working } from "../shared/answer.js";
import { h } from "../shared/dom.js";
import { whyDead } from "../shared/moves.js";
import { pointsWon, review } from "../shared/review.js";
import { showdown, sum } from "../shared/showdown.js";
import { titled } from "../shared/words.js";

/** "Knock: you score". @type {(result: Api["ReplayReply"], points: number) => string} */
const whoScores = ({ outcome }, points) =>
  titled(outcome ?? "") + (points ? `: ${points > 0 ? "you" : "they"} score` : "");

/** The deck stays on show for corrections, so the score may be out of sight. @type {(now: Answers) => Notice | null} */
export function scoreNotice({ round: { result, seat } }) {
  const points = result && pointsWon(result, seat);
  if (!result || !points) return null;
  return { tone: "good", text: `${whoScores(result, points)} ${Math.abs(points)}.`, about: "hand-score" };
}

/** @type {(now: Answers, state: Api["ReplayReply"]) => Content} */
export function ending({ round }, state) {
  const { seat } = round;
  const result = round.result ?? state;
  const points = pointsWon(result, seat);
  const { score } = result;
  const [knocker, defender] = result.knocked_by === seat ? ["You", "They"] : ["They", "You"];
  return [
    points !== null &&
      verdict({
        id: "hand-score",
        figure: Math.abs(points),
        unit: Math.abs(points) === 1 ? "point" : "points",
        title: whoScores(result, points),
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
