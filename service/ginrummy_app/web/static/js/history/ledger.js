// The API's account of many games. Years of rounds do not fit in one request, so the games are first scored a batch
// at a time, and then stand in the match as their final scores.

import { gameRequest, sidesRequest } from "../pad/requests.js";
/** @import { Game } from "../pad/format.js" */
/** @import { Api, Failure } from "../shared/api.js" */
import { sidesOf } from "../pad/seating.js";
import { question } from "../shared/question.js";
/** @import { Result, Results } from "./results.js" */
import { noteResults, resultsOf } from "./results.js";

/**
 * @typedef {object} Ledger
 * @property {Api["MatchReply"] | null} match
 * @property {boolean} isCut Whether there were more games than a match takes, so that the earliest were left out.
 * @property {boolean} waiting
 * @property {Failure | null} failure
 * @property {Game} [atFault]
 */

// The API's limit.
export const MOST_GAMES = 2000;
// Well within the API's limit.
const BATCH_CHARACTERS = 150_000;

/** The first of the games that are not scored yet. @type {(games: Game[]) => Game[]} */
function nextBatch(games) {
  const batch = [];
  let room = BATCH_CHARACTERS;
  for (const game of games.filter((one) => !resultsOf(one)).slice(0, MOST_GAMES)) {
    room -= JSON.stringify(gameRequest(game)).length;
    if (room < 0 && batch.length) break;
    batch.push(game);
  }
  return batch;
}

/** Final scores with the same winner, margin and debts, if there are any such. @type {(game: Game, result: Result) => number[] | null} */
function scoresLike(game, { winner_name, margin, debts }) {
  const sides = sidesOf(game).map(({ name }) => name);
  if (!margin || margin < 0 || !sides.includes(winner_name ?? "")) return null;
  if (sides.length === 2) return sides.map((name) => (name === winner_name ? margin : 0));
  const owed = sides.map((name) => (name === winner_name ? 0 : debts.find((debt) => debt.from_name === name)?.points));
  const isPlain = debts.every(({ to_name }) => to_name === winner_name) && !owed.includes(undefined);
  if (!isPlain || margin !== Math.min(...debts.map(({ points }) => points))) return null;
  const most = Math.max(...debts.map(({ points }) => points));
  return owed.map((points = 0) => most - points);
}

/** @type {(game: Game, results: Results) => Api["GameRequest"][]} */
function standIns(game, results) {
  const date = game.date || undefined;
  const scores = results.map((result) => scoresLike(game, result));
  if (scores.includes(null)) return [{ ...gameRequest(game), date }];
  return scores.map((final_scores) => ({ ...sidesRequest(game), final_scores, date }));
}

/** Makes a function from some games, in order, to their account so far. */
export function ledger() {
  const [askBatch, askMatch] = [question("match"), question("match")];

  /** @type {(games: Game[]) => Ledger} */
  return (games) => {
    for (let batch = nextBatch(games); batch.length; batch = nextBatch(games)) {
      const { reply, waiting, failure } = askBatch({ sheets: batch.map(gameRequest) });
      const atFault = batch[Number(failure?.faults[0]?.pointer.split("/")[2])];
      if (!reply) return { match: null, isCut: false, waiting, failure, atFault };
      noteResults(batch, reply);
    }
    const sheets = games.flatMap((game) => standIns(game, resultsOf(game) ?? []));
    const { reply, waiting, failure } = askMatch(sheets.length ? { sheets: sheets.slice(-MOST_GAMES) } : null);
    return { match: reply, isCut: sheets.length > MOST_GAMES, waiting, failure };
  };
}
