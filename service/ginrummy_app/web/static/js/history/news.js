// What a spreadsheet adds to the games that are held, which may have an earlier state of it.

import { gamesBy, isCutShort, sourceKeys } from "../pad/evening.js";
import { same } from "../pad/format.js";
/** @import { Game } from "../pad/format.js" */
import { cellsOf } from "./read-games.js";

/**
 * @typedef {{ ours: Game, theirs: Game }} Change A game as it is held, and as the spreadsheet has it now.
 *
 * @typedef {object} News
 * @property {Game[]} fresh
 * @property {Game[]} grown Held games, with their later rounds.
 * @property {Change[]} changed Games that seem to be held, but differ. Only the person can tell.
 */

// So many rounds, all alike but one, are hardly another game's.
const TELLING_ROUNDS = 3;

/** @param {Game} game */
const asRead = ({ source = [] }) => source;

/** Filing gives a game a date, which its spreadsheet may lack. @param {Game} game */
const asHeld = (game) => cellsOf(game.source?.[0] === "" ? { ...game, date: "" } : game);

/** @type {(cells: string[], start: string[]) => boolean} */
const startsWith = (cells, start) => start.every((cell, at) => cell === cells[at]);

/** Our copy of each game that is as the spreadsheet once had it, or as it is held now. @type {(games: Game[], held: Game[]) => Map<Game, Game>} */
function copiesOf(games, held) {
  const [copies, unpaired] = [new Map(), new Set(held)];
  for (const keysOf of [sourceKeys, (/** @type {Game} */ game) => [String(asHeld(game))]]) {
    const byKey = gamesBy(unpaired, keysOf);
    for (const game of games.filter((one) => !copies.has(one))) {
      const ours = byKey.get(String(game.source))?.shift();
      if (ours && unpaired.delete(ours)) copies.set(game, ours);
    }
  }
  return copies;
}

/** Null where the two have gone on in different ways. @type {(change: Change) => Game["rounds"] | null} */
function laterRounds({ ours, theirs }) {
  const [held, read] = [asHeld(ours), asRead(theirs)];
  if (!same(ours.players, theirs.players) || isCutShort(ours)) return null;
  const agree = held.length === asRead(ours).length || startsWith(read, held) || startsWith(held, read);
  return agree ? theirs.rounds.slice(ours.rounds.length) : null;
}

/** @type {(ours: Game, theirs: Game) => boolean} */
const differInOneCell = (ours, theirs) => asRead(ours).filter((cell, at) => cell !== asRead(theirs)[at]).length === 1;

/** @type {(games: Game[], held: Game[]) => News} */
export function whatIsNew(games, held) {
  const copies = copiesOf(games, held);
  const paired = new Set(copies.values());
  const unpaired = new Set(held.filter((game) => game.source && !paired.has(game)));
  const ofRounds = [...unpaired].filter((game) => !game.final_scores);

  /** Scores often repeat, so a corrected game must also stand where it stood. @type {(at: number) => Game[]} */
  function inThePlaceOf(at) {
    if (games.length === 1) return ofRounds.filter(({ rounds }) => rounds.length >= TELLING_ROUNDS);
    return [-1, 1].flatMap((way) => {
      const neighbor = copies.get(games[at + way]);
      return (neighbor && held[held.indexOf(neighbor) - way]) ?? [];
    });
  }

  /** @type {News} */
  const news = { fresh: [], grown: [], changed: [] };
  for (const [at, theirs] of games.entries()) {
    if (copies.has(theirs)) continue;
    const begun = ofRounds.find((game) => startsWith(asRead(theirs), asRead(game)) && unpaired.has(game));
    const ours = begun ?? inThePlaceOf(at).find((game) => unpaired.has(game) && differInOneCell(game, theirs));
    if (!ours) {
      news.fresh.push(theirs);
      continue;
    }
    unpaired.delete(ours);
    copies.set(theirs, ours);
    const later = begun && laterRounds({ ours, theirs });
    if (!later) news.changed.push({ ours, theirs });
    else if (later.length) news.grown.push({ ...ours, rounds: [...ours.rounds, ...later], source: theirs.source });
  }
  return news;
}

/** Its index, or -1. @type {(change: Change) => number} */
export function firstOtherRound({ ours, theirs }) {
  const [held, read] = [ours, theirs].map((game) => cellsOf(game).slice(1 + game.players.length));
  return read.findIndex((cell, at) => cell !== held[at]);
}

/** The spreadsheet's game in the place of ours, which keeps its rules. @type {(change: Change) => Game} */
export const corrected = ({ ours, theirs }) => ({
  opening_scores: undefined,
  final_scores: undefined,
  resigned_seat: undefined,
  stopped: undefined,
  ...theirs,
  id: ours.id,
  rules: ours.rules,
});
