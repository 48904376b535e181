// The games that the API read in a spreadsheet, as the history keeps them.

/** @import { Game, Round } from "../pad/format.js" */
/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */
import { newId } from "../pad/format.js";

/** @typedef {Api["SpreadsheetReply"]["sheets"][number]} ReadGame */

/** @type {(read: NonNullable<ReadGame["rounds"]>[number], players: string[]) => Round} */
function roundOf({ scores, outcome, dealer_name, opponent_name, first_upcard }, players) {
  const winner_seat = scores?.findIndex((points) => points > 0) ?? -1;
  const won = { winner_seat, outcome: outcome ?? "knock", final_points: scores?.[winner_seat] };
  return {
    ...(winner_seat < 0 ? { outcome: outcome ?? "dead" } : won),
    ...(opponent_name && { opponent_seat: players.indexOf(opponent_name) }),
    ...(first_upcard && { first_upcard }),
    ...(dealer_name && { dealer_seat: players.indexOf(dealer_name) }),
    id: newId(),
  };
}

/** @type {(read: ReadGame, rules: Rules) => Game} */
export function gameOf(read, rules) {
  const players = read.players ?? [];
  return {
    id: newId(),
    players,
    teams: null,
    first_dealer_seat: players.indexOf(read.first_dealer_name ?? players[0]),
    rules,
    rounds: (read.rounds ?? []).map((round) => roundOf(round, players)),
    ...(read.date && { date: read.date }),
    ...(read.opening_scores && { opening_scores: read.opening_scores.map(String) }),
    ...(read.final_scores && { final_scores: read.final_scores.map(String) }),
  };
}

/** A spreadsheet that has grown is read again, with new ids. @type {(games: Game[], history: Game[]) => Game[]} */
export function notYetIn(games, history) {
  const gist = (/** @type {Game} */ { date, players, final_scores, rounds }) =>
    JSON.stringify([date, players, final_scores, rounds.map((round) => [round.winner_seat, round.final_points])]);
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const text of history.map(gist)) copies.set(text, (copies.get(text) ?? 0) + 1);
  return games.filter((game) => {
    const left = copies.get(gist(game)) ?? 0;
    copies.set(gist(game), left - 1);
    return left <= 0;
  });
}
