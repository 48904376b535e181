// The saved game, version 1. It holds each round's seed and moves, and the API works out the cards from those.

/** @import { Api } from "../shared/api.js" */
/** @import { Rules } from "../shared/rules.js" */
import { isObject, parsed } from "../shared/saved.js";

/**
 * @typedef {"You" | "Computer"} Name
 * @typedef {"beginner" | "club" | "expert"} Level
 * @typedef {NonNullable<Api["PlayRequest"]["moves"]>[number]} Move
 *
 * @typedef {object} Round
 * @property {number} seed
 * @property {Name} dealer
 * @property {number[]} scores Yours and the computer's, toward the target, as the round began.
 * @property {Move[]} moves
 * @property {Api["RoundRequest"] | null} result Its row of the score sheet, once the next round has been dealt.
 *
 * @typedef {{ level: Level, rules: Rules, rounds: Round[] }} Game
 * @typedef {{ game: Game | null, unread: { text: string, newer: boolean } | null }} Saved
 */

export const KEY = "gin-rummy.play";
/** @type {Name[]} */
export const NAMES = ["You", "Computer"];
/** @type {Level[]} */
export const LEVELS = ["beginner", "club", "expert"];

const VERSION = 1;

/** @type {(text: string | null) => Saved} */
export function read(text) {
  if (text === null) return { game: null, unread: null };
  const stored = parsed(text);
  if (stored?.version !== VERSION || !isGame(stored)) {
    return { game: null, unread: { text, newer: stored?.version > VERSION } };
  }
  const { level, rules, rounds } = stored;
  return { game: { level, rules, rounds }, unread: null };
}

/** @type {(saved: Saved) => string} */
export const write = ({ game, unread }) => unread?.text ?? JSON.stringify({ version: VERSION, ...game });

/** Only the shape. The API judges the values. @param {Record<string, any>} stored */
function isGame({ level, rules, rounds }) {
  if (!LEVELS.includes(level) || !isObject(rules) || !Array.isArray(rounds) || !rounds.length) return false;
  return rounds.every(isRound) && rounds.slice(0, -1).every(({ result }) => isObject(result));
}

/** @param {unknown} round */
function isRound(round) {
  if (!isObject(round)) return false;
  const { seed, dealer, scores, moves } = round;
  const scored = Array.isArray(scores) && scores.length === 2 && scores.every(Number.isInteger);
  return Number.isInteger(seed) && NAMES.includes(dealer) && scored && Array.isArray(moves) && moves.every(isObject);
}
