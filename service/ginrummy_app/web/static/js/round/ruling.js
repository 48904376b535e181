// Who scores what: the reply of /v1/score, drawn.

/** @import { Api } from "../shared/api.js" */
import { verdict } from "../shared/answer.js";
import { showdown, sum } from "../shared/showdown.js";
import { titled } from "../shared/words.js";

/** @param {Api["ScoreReply"]} score */
export function ruling(score) {
  return [
    verdict({
      id: "round-verdict",
      figure: score.points,
      unit: score.points === 1 ? "point" : "points",
      title: score.winner ? `The ${score.winner} scores` : "Nobody scores",
      detail: [titled(score.outcome), score.winner && `: ${sum(score)}`],
      good: score.winner !== null,
    }),
    showdown(score),
  ];
}
