// The games that the API read in a spreadsheet, as the history keeps them.

import { gamesBy, sourceKeys } from "../pad/evening.js";
import { newId, same } from "../pad/format.js";
/** @import { Game, Round } from "../pad/format.js" */
/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */
import { resultsOf } from "./results.js";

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

/** The game, then each round, whatever the order of the columns. @type {(read: ReadGame, players: string[]) => string[]} */
function sourceOf({ date, final_scores, opening_scores, rounds }, players) {
  const byName = (/** @type {number[] | null} */ scores) =>
    players.toSorted().map((name) => scores?.[players.indexOf(name)]);
  const about = JSON.stringify([date, players.toSorted(), byName(final_scores ?? opening_scores)]);
  return [about, ...(rounds ?? []).map(({ scores }) => byName(scores).join())];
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
    source: sourceOf(read, players),
    ...(read.date && { date: read.date }),
    ...(read.opening_scores && { opening_scores: read.opening_scores.map(String) }),
    ...(read.final_scores && { final_scores: read.final_scores.map(String) }),
  };
}

/**
 * What a spreadsheet adds to a history that may have an earlier state of it. A game that was left unfinished may have
 * `grown`, and then only gains its later rounds.
 * @type {(games: Game[], history: Game[]) => { fresh: Game[], grown: Game[] }}
 */
export function whatIsNew(games, history) {
  const bySource = gamesBy(history, sourceKeys);
  const unknown = games.filter(({ source }) => !bySource.get(String(source))?.pop());
  const unmatched = [...bySource.values()].flat();
  const open = new Set(unmatched.filter((game) => resultsOf(game)?.length === 0));
  /** @type {{ fresh: Game[], grown: Game[] }} */
  const found = { fresh: [], grown: [] };
  for (const game of unknown) {
    const earlier = [...open].find(
      (old) => same(old.players, game.players) && same(old.source, game.source?.slice(0, old.source?.length)),
    );
    if (earlier && open.delete(earlier)) {
      const later = game.rounds.slice(Number(earlier.source?.length) - 1);
      found.grown.push({ ...earlier, rounds: [...earlier.rounds, ...later], source: game.source });
    } else found.fresh.push(game);
  }
  return found;
}
