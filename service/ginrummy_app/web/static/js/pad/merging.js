// Bringing another evening's games onto the pad, so that no game is on it twice.

/** @import { Evening, Game, Stakes } from "./format.js" */
import { latest, played } from "./evening.js";
import { SHARED_ID, same } from "./format.js";

/**
 * @typedef {"ours" | "theirs" | "both"} Keep
 * @typedef {{ games: Record<string, Keep>, stakes: Keep }} Choices `games` is by the id of their copy. Ours is the default.
 *
 * @typedef {object} Comparison
 * @property {Game[]} lacking Their games that are not on the pad.
 * @property {{ ours: Game, theirs: Game }[]} differing The games that both have, but not alike.
 */

/** @type {(ours: Game, theirs: Game) => boolean} */
const areAlike = (ours, theirs) => same({ ...ours, id: "" }, { ...theirs, id: "" });

/** @type {(ours: Game, theirs: Game) => boolean} */
const haveOneId = (ours, theirs) => ours.id === theirs.id;

/** For a game that had no id of its own. A version 1 pad's rounds are only numbered, so one of their ids is not enough. @type {(ours: Game, theirs: Game) => boolean} */
const shareARound = (ours, theirs) =>
  ours.rounds.some((round) =>
    theirs.rounds.some((other) => round.id === other.id && (same(round, other) || same(ours.players, theirs.players))),
  );

/** @type {(evening: Evening, id: string) => Evening} */
export const withOwnIds = (evening, id) => ({
  ...evening,
  games: evening.games.map((game) => (game.id === SHARED_ID ? { ...game, id } : game)),
});

/** The other evening must have been through `withOwnIds`. @type {(evening: Evening, other: Evening) => Comparison} */
export function compare(evening, other) {
  /** Our copy of each of their games. The surest signs are tried first. @type {Map<Game, Game>} */
  const copies = new Map();
  for (const isCopy of [areAlike, haveOneId, shareARound]) {
    for (const theirs of played(other).filter((game) => !copies.has(game))) {
      const paired = [...copies.values()];
      const ours = evening.games.find((game) => !paired.includes(game) && isCopy(game, theirs));
      if (ours) copies.set(theirs, ours);
    }
  }
  const pairs = played(other).map((theirs) => ({ ours: copies.get(theirs), theirs }));
  return {
    lacking: played(other).filter((game) => !copies.has(game)),
    differing: pairs.flatMap(({ ours, theirs }) => (ours && !areAlike(ours, theirs) ? { ours, theirs } : [])),
  };
}

/** @param {Stakes} stakes */
export const isStaked = ({ per_point }) => per_point.trim() !== "";

/** The first choice, unless only the second has a stake. @type {(first: Stakes, second: Stakes) => Stakes} */
export const eitherStake = (first, second) => (isStaked(second) && !isStaked(first) ? second : first);

/** Added games go before the one in play, which stays in play. @type {(evening: Evening, other: Evening, choices: Choices, id: string) => Evening} */
export function merge(evening, other, choices, id) {
  const { lacking, differing } = compare(evening, other);
  const chosen = (/** @type {Keep} */ keep) => differing.filter(({ theirs }) => choices.games[theirs.id] === keep);
  const updated = (/** @type {Game} */ game) => {
    const pair = chosen("theirs").find(({ ours }) => ours === game);
    return pair ? { ...pair.theirs, id: game.id } : game;
  };
  const added = [...chosen("both").map(({ theirs }) => theirs), ...lacking].map((game, at) =>
    evening.games.some((ours) => haveOneId(ours, game)) ? { ...game, id: `${id}-${at}` } : game,
  );
  return {
    games: [...evening.games.slice(0, -1).map(updated), ...added, updated(latest(evening))],
    stakes: choices.stakes === "theirs" ? other.stakes : eitherStake(evening.stakes, other.stakes),
  };
}
