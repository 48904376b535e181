// Which held game a spreadsheet's game may be a correction of. Scores often repeat, so this only decides what to ask.

import { gamesBy } from "../pad/evening.js";

/** @import { Game } from "../pad/format.js" */

// So many rounds alike at the start and the end, or all but one of so many, are hardly another game's.
const TELLING_ROUNDS = 3;

/** What its spreadsheet said of a game, in parts. @param {Game} game */
function partsOf(game) {
  const [date, ...cells] = game.source ?? [];
  const sides = cells.slice(0, game.players.length).map((cell) => cell.split(/ (?=[^ ]*$)/));
  const finals = sides.flatMap(([, score]) => score || []);
  return { date, people: sides.map(([name]) => name).join(), finals, rounds: cells.slice(game.players.length) };
}

/** @typedef {ReturnType<typeof partsOf>} Parts */

/** @type {(first: string[], second: string[]) => number} */
function alikeAtTheEnds(first, second) {
  const shorter = Math.min(first.length, second.length);
  let [start, end] = [0, 0];
  while (start < shorter && first[start] === second[start]) start++;
  while (start + end < shorter && first.at(-1 - end) === second.at(-1 - end)) end++;
  return start + end;
}

/** How many figures they share, or -1 where they are surely two games. @type {(ours: Parts, theirs: Parts, isKnownSheet: boolean) => number} */
function likeness(ours, theirs, isKnownSheet) {
  const rounds = alikeAtTheEnds(ours.rounds, theirs.rounds);
  const shared = rounds + ours.finals.filter((score) => theirs.finals.includes(score)).length;
  if (ours.date !== theirs.date || ours.people !== theirs.people) {
    const isAllAlike = [ours, theirs].every(({ finals, rounds }) => finals.length + rounds.length === shared);
    return isKnownSheet && isAllAlike ? shared : -1;
  }
  const longer = Math.max(ours.rounds.length, theirs.rounds.length);
  const isTelling = rounds >= TELLING_ROUNDS || (longer === TELLING_ROUNDS && rounds === longer - 1);
  return ours.date || isTelling || (isKnownSheet && shared > 0) ? shared : -1;
}

/**
 * The likest pairs are made first.
 * @param {Game[]} games Those of the spreadsheet that are not held.
 * @param {Game[]} held Those of any spreadsheet that are not in this one.
 * @param {boolean} isKnownSheet Whether some others of its games are held.
 * @returns {Map<Game, Game>}
 */
export function earlierStates(games, held, isKnownSheet) {
  const parts = new Map([...games, ...held].map((game) => [game, partsOf(game)]));
  const of = (/** @type {Game} */ game) => /** @type {Parts} */ (parts.get(game));
  // A correction leaves the date or the people as they were.
  const keysOf = (/** @type {Game} */ game) => [of(game).people, of(game).date].filter(Boolean);
  const byKey = gamesBy(held, keysOf);
  const pairs = [];
  for (const theirs of games) {
    for (const ours of keysOf(theirs).flatMap((key) => byKey.get(key) ?? [])) {
      const shared = likeness(of(ours), of(theirs), isKnownSheet);
      if (shared >= 0) pairs.push({ ours, theirs, shared });
    }
  }
  const [earlier, free] = [new Map(), new Set(held)];
  for (const { ours, theirs } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (!earlier.has(theirs) && free.delete(ours)) earlier.set(theirs, ours);
  }
  return earlier;
}
