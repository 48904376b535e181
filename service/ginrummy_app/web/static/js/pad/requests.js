// The pad as the API takes it. Rounds hold seats, so that a player can be renamed; requests hold names.

/** @import { Api } from "../shared/api.js" */
/** @import { Evening, Game, Round, Table } from "./format.js" */
import { tableRules } from "../shared/rules.js";
import { played } from "./evening.js";
import { sideOf, sidesOf } from "./seating.js";

/** A game follows the table's rules until its first round, and from then on keeps its own. @param {Game} game */
export const rulesOf = (game) => (game.rounds.length ? game.rules : tableRules());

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
  const teams = sidesOf(game).map((side) => ({ name: side.name, players: side.seats.map((at) => game.players[at]) }));
  return {
    ...(game.teams ? { teams } : { players: game.players }),
    first_dealer_name: sideOf(game, game.first_dealer_seat).name,
    rules: rulesOf(game),
    rounds: game.rounds.map(round),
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
