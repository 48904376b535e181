// The game, which every tab shares. Each action names the game that it was meant for and does nothing to any other,
// so neither a double tap, a late reply nor a second tab can make a move twice.

/** @import { Game, GameRecord, Saved } from "./format.js" */
import { createSharedStore, readText, writeText } from "../shared/saved.js";
import { KEY, read, write } from "./format.js";

export const store = createSharedStore({ key: KEY, read, write });

/** @type {(first: unknown, second: unknown) => boolean} */
export const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** @type {(saved: Saved, seen: Saved, game: Game) => Saved} */
export const begin = (saved, seen, game) => (same(saved, seen) ? { ...saved, game, unread: null } : saved);

/** @type {(saved: Saved, seen: Game, changes: Partial<Game>) => Saved} */
export function change(saved, seen, changes) {
  const game = { ...seen, ...changes };
  return same(saved.game, seen) && !same(game, seen) ? { ...saved, game } : saved;
}

/** A resignation comes after every move, so no earlier moment has one. @type {(record: GameRecord, rounds: GameRecord["rounds"]) => GameRecord} */
const cutShort = ({ resigned_name, ...record }, rounds) => ({ ...record, rounds });

/** The record as it was after a round's last move. @type {(record: GameRecord, round: number) => GameRecord} */
export const afterRound = (record, round) => cutShort(record, record.rounds?.slice(0, round + 1));

/** The record as it was before one of a round's moves. @type {(record: GameRecord, round: number, move: number) => GameRecord} */
export function beforeMove(record, round, move) {
  const rounds = record.rounds ?? [];
  const reopened = { ...rounds[round], moves: rounds[round].moves?.slice(0, move), result: undefined };
  return cutShort(record, [...rounds.slice(0, round), reopened]);
}

/** Copies a game that cannot be read to a key of its own, and says whether the browser kept it. @param {string} text */
export function setAside(text) {
  let slot = 1;
  while (![null, text].includes(readText(`${KEY}.unread.${slot}`))) slot++;
  return writeText(`${KEY}.unread.${slot}`, text);
}
