// What a spreadsheet adds to the games that are held, which may have an earlier state of it.

import { isCutShort, sourceKeys } from "../pad/evening.js";
import { same } from "../pad/format.js";
/** @import { Game } from "../pad/format.js" */
/** @import { Sign } from "../pad/merging.js" */
import { copiesAmong } from "../pad/merging.js";
import { earlierStates } from "./likeness.js";
import { cellsOf } from "./read-games.js";

/**
 * @typedef {{ ours: Game, theirs: Game }} Change A game as it is held, and as the spreadsheet has it now.
 *
 * @typedef {object} News
 * @property {Game[]} fresh
 * @property {Game[]} grown Held games, with their later rounds.
 * @property {Change[]} changed Games that seem to be held, but differ. Only the person can tell.
 */

/** @param {Game} game */
const asRead = ({ source = [] }) => source;

/** Filing gives a game a date, which its spreadsheet may lack. @param {Game} game */
const asHeld = (game) => cellsOf(game.source?.[0] === "" ? { ...game, date: "" } : game);

/** @type {(cells: string[], start: string[]) => boolean} */
const startsWith = (cells, start) => start.every((cell, at) => cell === cells[at]);

/** A copy is as the spreadsheet once had it, or as it is held now. @type {Sign[]} */
const SIGNS = [
  [sourceKeys, () => true],
  [(game) => [String(asHeld(game))], () => true],
];

/** Null where the two have gone on in different ways. @type {(change: Change) => Game["rounds"] | null} */
function laterRounds({ ours, theirs }) {
  const [held, read] = [asHeld(ours), asRead(theirs)];
  if (!same(ours.players, theirs.players) || isCutShort(ours)) return null;
  const agree = held.length === asRead(ours).length || startsWith(read, held) || startsWith(held, read);
  return agree ? theirs.rounds.slice(ours.rounds.length) : null;
}

/** @type {(games: Game[], held: Game[]) => News} */
export function whatIsNew(games, held) {
  const copies = copiesAmong(held, games, SIGNS);
  const paired = new Set(copies.values());
  const unpaired = new Set(held.filter((game) => game.source && !paired.has(game)));
  const isKnownSheet = copies.size > 0;
  /** @type {News} */
  const news = { fresh: [], grown: [], changed: [] };

  const unknown = games.filter((game) => !copies.has(game));
  const ofRounds = [...unpaired].filter((game) => !game.final_scores);
  const others = [];
  for (const theirs of unknown) {
    const ours = ofRounds.find((game) => startsWith(asRead(theirs), asRead(game)) && unpaired.delete(game));
    if (!ours) {
      others.push(theirs);
      continue;
    }
    // Any game might begin with the same one round.
    const isSure = isKnownSheet || theirs.date || ours.rounds.length > 1;
    const later = isSure && laterRounds({ ours, theirs });
    if (!later) news.changed.push({ ours, theirs });
    else if (later.length) news.grown.push({ ...ours, rounds: [...ours.rounds, ...later], source: theirs.source });
  }

  const earlier = earlierStates(others, [...unpaired], isKnownSheet);
  for (const theirs of others) {
    const ours = earlier.get(theirs);
    if (ours) news.changed.push({ ours, theirs });
    else news.fresh.push(theirs);
  }
  return news;
}

/** The indexes of the rounds that either has and the other has not. @type {(change: Change) => number[]} */
export function otherRounds({ ours, theirs }) {
  const [held, read] = [ours, theirs].map((game) => cellsOf(game).slice(1 + game.players.length));
  return [...(held.length > read.length ? held : read).keys()].filter((at) => held[at] !== read[at]);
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
