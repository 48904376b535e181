// The saved game, version 2: the API's record of it, and the move that is on its way.

/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */
import { isObject, parsed } from "../shared/saved.js";

/**
 * @typedef {"beginner" | "club" | "expert"} Level
 * @typedef {Omit<Api["PlayGameRequest"], "move">} GameRecord
 * @typedef {Api["GameMoveRequest"]} Move
 *
 * @typedef {object} Game
 * @property {Rules} rules As they were chosen, which names them. The record spells out every option.
 * @property {GameRecord} record
 * @property {Move | null} move Tapped, and not yet in the record.
 *
 * @typedef {object} Saved
 * @property {Game | null} game
 * @property {string | null} migrated The version 1 text that was taken in.
 * @property {{ text: string, newer: boolean } | null} unread
 */

export const KEY = "gin-rummy.play";
export const YOU = "You";
export const COMPUTER = "Computer";
export const NAMES = [YOU, COMPUTER];
/** @type {Level[]} */
export const LEVELS = ["beginner", "club", "expert"];
/** @type {Move} */
export const RESIGN = { action: "resign", name: YOU };

const VERSION = 2;

/** @type {(level: Level, rules: Rules, dealer: string, rounds?: GameRecord["rounds"]) => Game} */
export function newGame(level, rules, dealer, rounds) {
  const record = { players: NAMES, first_dealer_name: dealer, computer: { name: COMPUTER, level }, rules, rounds };
  return { rules, record, move: null };
}

/** @type {(game: Game) => Level} */
export const levelOf = ({ record }) => record.computer?.level ?? "expert";

/** @type {(text: string | null) => Saved} */
export function read(text) {
  if (text === null) return { game: null, migrated: null, unread: null };
  const stored = parsed(text);
  if (stored?.version === 1 && isVersion1(stored)) return { game: fromVersion1(stored), migrated: text, unread: null };
  if (stored?.version === VERSION && isGame(stored)) {
    const { rules, record, move = null, migrated = null } = stored;
    return { game: { rules, record, move }, migrated, unread: null };
  }
  return { game: null, migrated: null, unread: { text, newer: stored?.version > VERSION } };
}

/** @type {(saved: Saved) => string} */
export const write = ({ game, migrated, unread }) =>
  unread?.text ?? JSON.stringify({ version: VERSION, ...game, migrated });

/** Only the shape. The API judges the values. @param {Record<string, any>} stored */
function isGame({ rules, record, move }) {
  if (!isObject(rules) || !isObject(record) || (move && !isObject(move))) return false;
  const seated = JSON.stringify(record.players) === JSON.stringify(NAMES) && record.computer?.name === COMPUTER;
  return seated && LEVELS.includes(record.computer.level) && areRounds(record.rounds ?? []);
}

/** @param {Record<string, any>} stored */
function isVersion1({ level, rules, rounds }) {
  return LEVELS.includes(level) && isObject(rules) && areRounds(rounds) && NAMES.includes(rounds[0]?.dealer);
}

/** @param {unknown} rounds */
const areRounds = (rounds) =>
  Array.isArray(rounds) && rounds.every((round) => Array.isArray(round?.moves) && round.moves.every(isObject));

/**
 * Version 1 also kept each round's dealer and scores, which the API works out from the results.
 * @param {{ level: Level, rules: Rules, rounds: (Api["RecordedRoundRequest"] & { dealer: string })[] }} stored
 */
function fromVersion1({ level, rules, rounds }) {
  const recorded = rounds.map(({ seed, moves, result }) => ({ seed, moves, result }));
  return newGame(level, rules, rounds[0].dealer, recorded);
}
