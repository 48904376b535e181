// The pad as the API takes it. Rounds hold seats, so that a player can be renamed; requests hold names.

/** @import { Side } from "./seating.js" */
import { tableRules } from "../shared/rules.js";
/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */
/** @import { Evening, Game, Round, Table } from "./format.js" */
import { whole } from "./draft.js";
import { played } from "./evening.js";
import { sideOf, sidesOf } from "./seating.js";

/** A game follows the table's rules until its first round, and from then on keeps its own. @param {Game} game */
export const chosenRules = (game) => (game.rounds.length || game.final_scores ? game.rules : tableRules());

/** Those that score it. A final score needs none. @type {(game: Game) => Rules} */
export function rulesOf(game) {
  if (game.final_scores) return {};
  return game.no_target ? { ...chosenRules(game), target: 0 } : chosenRules(game);
}

/** Text that is no whole number is sent as it is, for the API to say so. @type {(text: string) => number} */
const figure = (text) => (Number.isNaN(whole(text)) ? /** @type {any} */ (text) : whole(text));

/** A blank is 0. @type {(game: Game) => number[] | undefined} */
export function openingScores(game) {
  const scores = sidesOf(game).map((_, side) => figure(game.opening_scores?.[side]?.trim() || "0"));
  return scores.some(Boolean) ? scores : undefined;
}

/** Until every side has one, the game is not over. @type {(game: Game) => number[] | undefined} */
const finalScores = ({ final_scores }) =>
  final_scores?.every((text) => text.trim()) ? final_scores.map(figure) : undefined;

/** @type {(game: Game) => Pick<Api["GameRequest"], "players" | "teams">} */
export function sidesRequest(game) {
  const team = (/** @type {Side} */ { name, seats }) => ({ name, players: seats.map((seat) => game.players[seat]) });
  return game.teams ? { teams: sidesOf(game).map(team) } : { players: game.players };
}

/** @type {(game: Game) => Api["GameRequest"]} */
export function gameRequest(game) {
  const name = (/** @type {number | undefined} */ seat) => (seat === undefined ? undefined : game.players[seat]);
  const table = (/** @type {Table} */ { knocker_seat, winner_seat, opponent_seat, ...rest }) => ({
    ...rest,
    knocker_name: name(knocker_seat),
    winner_name: name(winner_seat),
    opponent_name: name(opponent_seat),
  });
  const round = (/** @type {Round} */ { id, confirmed, dealer_seat, tables, ...rest }) => ({
    ...(tables ? { tables: tables.map(table) } : table(rest)),
    dealer_name: dealer_seat === undefined ? undefined : sideOf(game, dealer_seat).name,
  });
  const sides = sidesRequest(game);
  if (finalScores(game)) return { ...sides, final_scores: finalScores(game) };
  return {
    ...sides,
    first_dealer_name: sideOf(game, game.first_dealer_seat).name,
    rules: rulesOf(game),
    rounds: game.rounds.map(round),
    opening_scores: game.final_scores ? undefined : openingScores(game),
    stopped: game.stopped,
    resigned_name: game.resigned_seat === undefined ? undefined : sideOf(game, game.resigned_seat).name,
  };
}

/** Many phones' number pads have a comma and no point. "1,000" could mean either, so the API is left to refuse it. @param {string} text */
const decimal = (text) =>
  (/^[1-9][0-9]*,[0-9]{3}$/.test(text) ? text : text.replace(",", ".")).replace(/^\./, "0.").replace(/\.$/, "");

/** @type {(evening: Evening) => Api["MatchRequest"] | null} */
export function matchRequest(evening) {
  const { per_point, third_game_doubles } = evening.stakes;
  const sheets = played(evening).map(gameRequest);
  const stakes = per_point.trim() ? { per_point: decimal(per_point.trim()), third_game_doubles } : undefined;
  return sheets.length ? { sheets, stakes } : null;
}
