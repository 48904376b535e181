// Who plays: two, three, two teams of partners, or a captain against the rest.

/** @import { Game } from "./format.js" */

/**
 * @typedef {"two" | "three" | "partners" | "captain"} Kind
 * @typedef {{ name: string, seats: number[] }} Side A line of the sheet: a player, or a team.
 */

// The API's limit.
const LONGEST_NAME = 64;

/** @type {(game: Game) => Kind} */
export function kindOf({ players, teams }) {
  if (!teams) return players.length === 3 ? "three" : "two";
  return teams[0].seats.length === teams[1].seats.length ? "partners" : "captain";
}

/** The players in the larger team. @param {Game} game */
export const teamSize = ({ teams }) => Math.max(2, ...(teams ?? []).map(({ seats }) => seats.length));

/** What a team is called until it is given a name. @type {(game: Game, team: number) => string} */
export function usualTeamName({ players, teams }, team) {
  const names = (teams?.[team].seats ?? []).map((seat) => players[seat].trim());
  const joined = names.join(" & ");
  return names.length === 1 || (names.length <= 3 && joined.length <= LONGEST_NAME) ? joined : `Team ${team + 1}`;
}

/** @type {(game: Game) => Side[]} */
export function sidesOf(game) {
  if (!game.teams) return game.players.map((name, seat) => ({ name, seats: [seat] }));
  return game.teams.map(({ name, seats }, team) => ({ name: name.trim() || usualTeamName(game, team), seats }));
}

/** @type {(game: Game, seat: number) => Side} */
export const sideOf = (game, seat) => sidesOf(game).filter(({ seats }) => seats.includes(seat))[0];

/** Those whom a player may have played against. @type {(game: Game, seat: number) => number[]} */
export const opponentsOf = (game, seat) => sidesOf(game).flatMap(({ seats }) => (seats.includes(seat) ? [] : seats));

/** Partners play at one table each. A captain plays one opponent at a time. @param {Game} game */
export const usualTables = (game) => (kindOf(game) === "partners" ? teamSize(game) : 1);

/**
 * The same people, as far as they go, in another kind of game. Partners sit at every other seat.
 * @param {Kind} kind
 * @param {number} size Of the larger team.
 * @param {string[]} known Names to take, in order.
 * @returns {Pick<Game, "players" | "teams" | "first_dealer_seat">}
 */
export function seated(kind, size, known) {
  const count = { two: 2, three: 3, partners: 2 * size, captain: 1 + size }[kind];
  const players = [...new Set(known)].slice(0, count);
  for (let number = players.length + 1; players.length < count; number++) {
    if (!players.includes(`Player ${number}`)) players.push(`Player ${number}`);
  }
  const teamOf = (/** @type {number} */ seat) => (kind === "partners" ? seat % 2 : Math.min(seat, 1));
  const teams = [0, 1].map((team) => ({ name: "", seats: [...players.keys()].filter((at) => teamOf(at) === team) }));
  return { players, teams: kind === "partners" || kind === "captain" ? teams : null, first_dealer_seat: 0 };
}

/** The next captain, or new partners. @type {(game: Game) => string[]} */
export function rotated(game) {
  const stay = kindOf(game) === "partners" ? 1 : 0;
  const { players } = game;
  return [...players.slice(0, stay), ...players.slice(stay + 1), players[stay]];
}
