// Who won each game, as the API gave it. They are kept, since scoring years of rounds again takes seconds.

import { isListOf } from "../pad/format.js";
import { RESULTS_KEY } from "../pad/last-totals.js";
import { gameRequest } from "../pad/requests.js";
/** @import { Game } from "../pad/format.js" */
/** @import { Api } from "../shared/api.js" */
import { isObject, parsed, readText, writeText } from "../shared/saved.js";

/**
 * @typedef {Pick<Api["MatchGame"], "winner_name" | "margin" | "debts">} Result
 * @typedef {Result[]} Results A game's, or the three of Hollywood. There is none until it is over.
 */

// Raise it when the API comes to score any game differently.
const VERSION = 1;
// A prime, and small enough that the sums below stay exact.
const MODULUS = 2 ** 45 - 55;

/** @type {WeakMap<Game, string>} */
const fingerprints = new WeakMap();

/** It changes with anything that bears on the result. @type {(game: Game) => string} */
function fingerprint(game) {
  const made = fingerprints.get(game);
  if (made) return made;
  const text = JSON.stringify(gameRequest(game));
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 251 + text.charCodeAt(at)) % MODULUS;
  const print = `${game.id} ${sum.toString(36)}`;
  fingerprints.set(game, print);
  return print;
}

/** Anything amiss is dropped, as the API can give it again. @type {() => [string, Results][]} */
function readKept() {
  const stored = parsed(readText(RESULTS_KEY));
  const entries = stored?.version === VERSION && isObject(stored.games) ? Object.entries(stored.games) : [];
  return entries.filter(([, results]) => isListOf(results, (result) => isListOf(result?.debts, isObject)));
}

const known = new Map(readKept());
/** @type {WeakSet<Game>} */
const warned = new WeakSet();
let kept = { history: /** @type {Game[]} */ ([]), count: known.size };

/** @type {(game: Game) => Results | undefined} */
export const resultsOf = (game) => known.get(fingerprint(game));

/** Known only of the games that were scored since the page opened. @param {Game} game */
export const isWarnedOf = (game) => warned.has(game);

/** @type {(games: Game[], match: Api["MatchReply"]) => void} */
export function noteResults(games, match) {
  for (const game of games) known.set(fingerprint(game), []);
  for (const sheet of match.warned) warned.add(games[sheet]);
  for (const { sheet, winner_name, margin, debts } of match.games)
    resultsOf(games[sheet])?.push({ winner_name, margin, debts });
}

/** @param {Game[]} history */
export function keepResults(history) {
  if (history === kept.history && known.size === kept.count) return;
  kept = { history, count: known.size };
  const games = Object.fromEntries(history.map((game) => [fingerprint(game), resultsOf(game)]));
  if (history.length) writeText(RESULTS_KEY, JSON.stringify({ version: VERSION, games }));
}
