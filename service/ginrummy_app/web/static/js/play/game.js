// The game, which every tab shares. Each action names the moment that it was meant for and does nothing at any other,
// so neither a double tap, a late reply nor a second tab can make a move twice.

/** @import { Api } from "../shared/api.js" */
/** @import { Game, Move, Name, Round, Saved } from "./format.js" */
import { createSharedStore, readText, writeText } from "../shared/saved.js";
import { KEY, read, write } from "./format.js";

export const store = createSharedStore({ key: KEY, read, write });

/** @param {Game} game */
export const lastRound = ({ rounds }) => rounds[rounds.length - 1];

/** @type {(round: Round) => string} */
export const momentOf = ({ seed, moves }) => `${seed}:${moves.length}`;

/** @type {(saved: Saved) => string} */
export const momentIn = ({ game, unread }) => (game ? momentOf(lastRound(game)) : (unread?.text ?? ""));

/** @type {(round: Round, name: Name) => "dealer" | "non_dealer"} */
export const seatOf = ({ dealer }, name) => (dealer === name ? "dealer" : "non_dealer");

/** @type {(seed: number, dealer: Name, scores: number[]) => Round} */
export const newRound = (seed, dealer, scores) => ({ seed, dealer, scores, moves: [], result: null });

/** 53 random bits, which is all that a seed holds. */
export const shuffle = () => Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> BigInt(11));

/** @type {(saved: Saved, moment: string, game: Game) => Saved} */
export const begin = (saved, moment, game) => (momentIn(saved) === moment ? { game, unread: null } : saved);

/** @type {(saved: Saved, moment: string, change: (round: Round) => Round[]) => Saved} */
function replaceLastRound(saved, moment, change) {
  const { game } = saved;
  if (!game || momentIn(saved) !== moment) return saved;
  return { ...saved, game: { ...game, rounds: [...game.rounds.slice(0, -1), ...change(lastRound(game))] } };
}

/** @type {(saved: Saved, moment: string, moves: Move[]) => Saved} */
export const setMoves = (saved, moment, moves) => replaceLastRound(saved, moment, (round) => [{ ...round, moves }]);

/** @type {(saved: Saved, moment: string, result: Api["RoundRequest"], next: Round) => Saved} */
export const dealNext = (saved, moment, result, next) =>
  replaceLastRound(saved, moment, (round) => [{ ...round, result }, next]);

/** Copies a game that cannot be read to a key of its own, and says whether the browser kept it. @param {string} text */
export function setAside(text) {
  let slot = 1;
  while (![null, text].includes(readText(`${KEY}.unread.${slot}`))) slot++;
  return writeText(`${KEY}.unread.${slot}`, text);
}
