// The games that the API read in a spreadsheet, as the history keeps them.

import { newId } from "../pad/format.js";

/** @import { Game, Round } from "../pad/format.js" */
/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */

/** @typedef {Api["SpreadsheetReply"]["sheets"][number]} ReadGame */

/** @type {(read: NonNullable<ReadGame["rounds"]>[number], players: string[]) => Round} */
function roundOf({ scores, outcome, dealer_name, opponent_name, first_upcard, written_totals }, players) {
  const winner_seat = scores?.findIndex((points) => points > 0) ?? -1;
  const won = { winner_seat, outcome: outcome ?? "knock", final_points: scores?.[winner_seat] };
  return {
    ...(winner_seat < 0 ? { outcome: outcome ?? "dead" } : won),
    ...(opponent_name && { opponent_seat: players.indexOf(opponent_name) }),
    ...(first_upcard && { first_upcard }),
    ...(dealer_name && { dealer_seat: players.indexOf(dealer_name) }),
    ...(written_totals && { written_totals }),
    id: newId(),
  };
}

/**
 * A game as a spreadsheet would have it, whatever the order of the columns: the date, each person with any final or
 * opening score, then each round. A round that has no points of its own is like no other.
 * @type {(game: Game) => string[]}
 */
export function cellsOf({ date = "", players, final_scores, opening_scores, rounds }) {
  const people = players.map((name) => name.trim().toLowerCase());
  const scores = final_scores ?? opening_scores ?? [];
  const cell = (/** @type {Round} */ { id, outcome, winner_seat, final_points, points_before_bonus }) =>
    winner_seat === undefined
      ? (outcome ?? id)
      : `${people[winner_seat]} ${final_points ?? points_before_bonus ?? id} ${outcome}`;
  return [date, ...people.map((name, seat) => `${name} ${scores[seat]?.trim() ?? ""}`).sort(), ...rounds.map(cell)];
}

/** @type {(read: ReadGame, rules: Rules) => Game} */
export function gameOf(read, rules) {
  const players = read.players ?? [];
  const game = {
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
  return { ...game, source: cellsOf(game) };
}
