// The game that a followed round is part of, where its scores are being kept. /v1/game says what the round does to it.

/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */
/** @import { followedRound } from "./round.js" */
/** @import { Entry } from "./state.js" */
import { question } from "../shared/question.js";
import { pointsWon } from "../shared/review.js";
import { scores } from "./state.js";

const [YOU, THEY] = ["You", "They"];

const adding = question("game");

/**
 * The scores after the round, or null until both they and its points are known.
 * @param {Entry} entry
 * @param {ReturnType<typeof followedRound>} round
 * @param {Rules} rules
 */
export function gameAfter(entry, { result, seat, scored }, rules) {
  const before = scores(entry);
  const points = result && pointsWon(result, seat);
  const request = before &&
    result &&
    points !== null && {
      players: [YOU, THEY],
      opening_scores: [before.my_score, before.opponent_score],
      rounds: [points ? won(result, points) : { scores: [0, 0] }],
      // Two scores are those of one game, as they are for the advice.
      rules: { ...rules, three_games: false },
    };
  const { reply, waiting } = adding(request || null);
  const [mine, theirs] = reply?.games[0].running.at(-1) ?? [];
  return {
    waiting: waiting || scored.waiting,
    finished: Boolean(reply?.finished),
    scores: reply && { myScore: String(mine), theirScore: String(theirs) },
  };
}

/** @type {(result: Api["ReplayReply"], points: number) => NonNullable<Api["GameRequest"]["rounds"]>[number]} */
const won = ({ outcome }, points) => ({
  winner_name: points > 0 ? YOU : THEY,
  outcome: outcome ?? undefined,
  final_points: Math.abs(points),
});
