// The saved pad, as text. It holds what was entered, and no totals.
// Every version must open for ever: see docs/stored-formats.md.

/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */
/** @import { Cards } from "./draft.js" */
import { isObject, parsed } from "../shared/saved.js";

/**
 * @typedef {object} Table What two players did. A seat is an index into the game's players.
 * @property {number} [knocker_seat]
 * @property {number} [winner_seat]
 * @property {number} [opponent_seat]
 * @property {Api["KnockerRequest"]} [knocker]
 * @property {Api["DefenderRequest"]} [defender]
 * @property {NonNullable<Api["RoundRequest"]["outcome"]>} [outcome]
 * @property {number} [points_before_bonus]
 * @property {number} [final_points]
 * @property {string} [first_upcard]
 *
 * @typedef {Table & { id: string, tables?: Table[], dealer_seat?: number, written_totals?: number[], confirmed?: string[] }} Round
 *   `confirmed` has the codes of the warnings that the players have answered.
 *
 * @typedef {{ name: string, seats: number[] }} Team A blank name stands for those of its players.
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {string[]} players
 * @property {Team[] | null} teams
 * @property {number} first_dealer_seat
 * @property {Rules} rules
 * @property {Round[]} rounds
 * @property {string} [date] The day on which it began, as YYYY-MM-DD.
 * @property {string[]} [opening_scores] For each side, as typed.
 * @property {string[]} [final_scores] The same, for a game with no rounds.
 * @property {boolean} [no_target]
 * @property {boolean} [stopped]
 * @property {number} [resigned_seat]
 * @property {string[]} [source] What a spreadsheet said of it, by which it is known even once corrected.
 *
 * @typedef {{ id: string, cards: Cards, upcard: string }} Waiting A settled round that is not in a game yet.
 * @typedef {{ per_point: string, third_game_doubles: boolean }} Stakes
 *
 * @typedef {object} Evening
 * @property {Game[]} games The last is the one being played.
 * @property {Stakes} stakes
 * @property {Waiting[]} waiting
 * @property {Game[]} history The games of earlier evenings.
 */

export const VERSION = 3;
export const HISTORY_VERSION = 1;
export const MOST_TABLES = 6;

/** @type {Stakes} */
const NO_STAKES = { per_point: "", third_game_doubles: false };

export const newId = () => Math.random().toString(36).slice(2, 12);

/** The id of a version 1 pad's game, and of the first game on every pad that 1.1 began. It tells no two pads apart. */
export const SHARED_ID = "first";

/** @type {Evening} */
export const BLANK = {
  games: [{ id: newId(), players: ["Player 1", "Player 2"], teams: null, first_dealer_seat: 0, rules: {}, rounds: [] }],
  stakes: NO_STAKES,
  waiting: [],
  history: [],
};

/** @type {(first: unknown, second: unknown) => boolean} */
export const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** @type {(round: Round) => Table[]} */
export const tablesOf = (round) => round.tables ?? [round];

/** @type {(value: unknown, isItem: (item: any) => boolean) => boolean} */
export const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/** @type {(value: unknown) => boolean} */
export const isText = (value) => typeof value === "string";

/** Any value that can be shown will do: the API judges it. @type {(value: unknown) => boolean} */
const isPlain = (value) => value === null || typeof value !== "object";

/** @type {(rules: unknown) => boolean} */
export const areRules = (rules) => isObject(rules) && Object.values(rules).every(isPlain);

/** @type {(things: { id: unknown }[]) => boolean} */
const haveOwnIds = (things) => new Set(things.map(({ id }) => id).filter(isText)).size === things.length;

/** @type {(side: unknown) => boolean} */
const isSide = (side) => isObject(side) && isPlain(side.deadwood) && (!("hand" in side) || isListOf(side.hand, isText));

/** @type {(table: unknown, isSeat: (seat: unknown) => boolean) => boolean} */
function isTable(table, isSeat) {
  if (!isObject(table) || ![table.points_before_bonus, table.final_points, table.first_upcard].every(isPlain)) {
    return false;
  }
  if (["knocker_seat", "winner_seat", "opponent_seat"].some((name) => name in table && !isSeat(table[name]))) {
    return false;
  }
  return "knocker_seat" in table ? isSide(table.knocker) && isSide(table.defender) : isText(table.outcome);
}

/** @type {(round: unknown, isSeat: (seat: unknown) => boolean) => boolean} */
function isRound(round, isSeat) {
  if (!isObject(round) || !isListOf(round.confirmed ?? [], isText) || !isSeat(round.dealer_seat ?? 0)) return false;
  const tables = "tables" in round ? round.tables : [round];
  return isListOf(tables, (table) => isTable(table, isSeat)) && tables.length > 0 && tables.length <= MOST_TABLES;
}

/** Two teams, with each player in one. @type {(teams: any, players: string[]) => boolean} */
function areTeams(teams, players) {
  const isTeam = (/** @type {any} */ team) => isText(team?.name) && Array.isArray(team.seats) && team.seats.length > 0;
  if (!isListOf(teams, isTeam) || teams.length !== 2) return false;
  const seats = [...teams[0].seats, ...teams[1].seats];
  return seats.length === players.length && players.every((_, seat) => seats.includes(seat));
}

/** @type {(game: unknown) => boolean} */
export function isGame(game) {
  if (!isObject(game) || !isListOf(game.players, isText)) return false;
  const { players, teams, rules, rounds } = game;
  const isSeat = (/** @type {any} */ seat) => Number.isInteger(seat) && seat in players;
  return (
    (teams === null ? [2, 3].includes(players.length) : areTeams(teams, players)) &&
    isSeat(game.first_dealer_seat) &&
    isSeat(game.resigned_seat ?? 0) &&
    isText(game.date ?? "") &&
    [game.opening_scores, game.final_scores, game.source].every((list) => isListOf(list ?? [], isText)) &&
    areRules(rules) &&
    isListOf(rounds, (round) => isRound(round, isSeat)) &&
    haveOwnIds(rounds)
  );
}

/** @type {(stakes: any) => boolean} */
export const areStakes = (stakes) => isText(stakes?.per_point) && typeof stakes.third_game_doubles === "boolean";

/** Version 1 was one game for two. Its ids are the same in every tab. @type {(pad: Record<string, any>) => Record<string, any>} */
function fromVersion1({ players, first_dealer_seat, rules, rounds }) {
  const numbered = isListOf(rounds, isObject) && Array.from(rounds, (round, at) => ({ ...round, id: `${at + 1}` }));
  return {
    games: [{ id: SHARED_ID, players, teams: null, first_dealer_seat, rules, rounds: numbered }],
    stakes: NO_STAKES,
  };
}

/** @type {(games: any) => boolean} */
const areGames = (games) => isListOf(games, isGame) && haveOwnIds(games);

/** @type {(waiting: any) => boolean} */
export const isWaiting = (waiting) =>
  isText(waiting?.id) && isText(waiting.upcard) && isSide(waiting.cards?.knocker) && isSide(waiting.cards.defender);

/** The evening in a pad or a file of any version, or null if this release cannot read it. @type {(text: string | null) => Evening | null} */
export function readEvening(text) {
  const pad = parsed(text);
  if (![1, 2, VERSION].includes(pad?.version)) return null;
  const { games, stakes, waiting = [], history = [] } = pad.version === 1 ? fromVersion1(pad) : pad;
  const sound = areGames(games) && games.length > 0 && areStakes(stakes) && isListOf(waiting, isWaiting);
  return sound && areGames(history) ? { games, stakes, waiting, history } : null;
}

/** The games of a saved history, or null if this release cannot read it. @type {(text: string) => Game[] | null} */
export function readHistory(text) {
  const stored = parsed(text);
  return stored?.version === HISTORY_VERSION && areGames(stored.games) ? stored.games : null;
}
