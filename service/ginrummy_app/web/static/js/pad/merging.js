// Bringing another evening's games onto the pad and into its history, so that no game is there twice.

/** @import { Evening, Game, Stakes } from "./format.js" */
import { file, gameAfter, gamesBy, hasBegun, isCutShort, latest, played, sourceKeys } from "./evening.js";
import { SHARED_ID, same } from "./format.js";

/**
 * @typedef {"ours" | "theirs" | "both"} Keep
 * @typedef {{ games: Record<string, Keep>, stakes: Keep, id: string }} Choices `games` is by the id of their copy.
 *   `id` is new, for any game that needs one.
 * @typedef {{ ours: Game, theirs: Game }} Pair
 * @typedef {[(game: Game) => string[], (ours: Game, theirs: Game) => boolean]} Sign What two copies of a game may
 *   share, and what then confirms it.
 *
 * @typedef {object} Comparison
 * @property {Game[]} lacking Their games that are not on the pad.
 * @property {Map<Game, Game>} copies Our copy of each of the others.
 * @property {Game[]} filedThere The games on our pad that are in their history.
 * @property {Pair[]} differing The games that both have, but not alike.
 */

/** All but its id, whatever the order of its fields. Each reading of a spreadsheet gives its rounds new ids too. @param {Game} game */
function contents(game) {
  const rounds = game.source ? game.rounds.map((round) => ({ ...round, id: "" })) : game.rounds;
  const fields = Object.entries({ ...game, id: "", rounds }).filter(([, value]) => value !== undefined);
  return JSON.stringify(fields.sort(([a], [b]) => a.localeCompare(b)));
}

/** An older pad has no dates. @type {(ours: Game, theirs: Game) => boolean} */
function areAlike(ours, theirs) {
  const dated = (/** @type {Game} */ game) => ({ ...game, date: game.date ?? ours.date ?? theirs.date });
  return contents(dated(ours)) === contents(dated(theirs));
}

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

/** @type {Sign[]} */
const SIGNS = [
  [(game) => [contents(game)], () => true],
  [({ id }) => [id], () => true],
  [sourceKeys, () => true],
  [({ rounds }) => rounds.map(({ id }) => id), shareARound],
];

/** Our copy of each of their games that has one. The surest sign comes first. @type {(allOurs: Game[], allTheirs: Game[], signs: Sign[]) => Map<Game, Game>} */
export function copiesAmong(allOurs, allTheirs, signs) {
  const unpaired = new Set(allOurs);
  /** @type {Map<Game, Game>} */
  const copies = new Map();
  for (const [signsOf, isCopy] of signs) {
    const bySign = gamesBy(unpaired, signsOf);
    for (const theirs of allTheirs.filter((game) => !copies.has(game))) {
      const ours = signsOf(theirs)
        .flatMap((sign) => bySign.get(sign) ?? [])
        .find((game) => unpaired.has(game) && isCopy(game, theirs));
      if (ours && unpaired.delete(ours)) copies.set(theirs, ours);
    }
  }
  return copies;
}

/** The other evening must have been through `withOwnIds`. @type {(evening: Evening, other: Evening) => Comparison} */
export function compare(evening, other) {
  const allTheirs = [...other.history, ...played(other)];
  const copies = copiesAmong([...evening.history, ...evening.games], allTheirs, SIGNS);
  const pairs = allTheirs.map((theirs) => ({ ours: copies.get(theirs), theirs }));
  return {
    lacking: allTheirs.filter((game) => !copies.has(game)),
    copies,
    filedThere: other.history.flatMap((game) => copies.get(game) ?? []).filter((game) => evening.games.includes(game)),
    differing: pairs.flatMap(({ ours, theirs }) => (ours && !areAlike(ours, theirs) ? { ours, theirs } : [])),
  };
}

/** @type {(game: Game) => boolean} */
const wasEnded = (game) => isCutShort(game) || Boolean(game.final_scores?.every(Boolean));

/** Unless the players choose, ours is kept; but theirs if it only goes on from ours. @type {(pair: Pair, choices: Choices) => Keep} */
export function kept({ ours, theirs }, choices) {
  const goesOn = theirs.rounds.length > ours.rounds.length || wasEnded(theirs);
  const lacksNothing = !wasEnded(ours) && ours.rounds.every((round, at) => same(round, theirs.rounds[at]));
  return choices.games[theirs.id] ?? (goesOn && lacksNothing ? "theirs" : "ours");
}

/** @param {Stakes} stakes */
export const isStaked = ({ per_point }) => per_point.trim() !== "";

/** The first choice, unless only the second has a stake. @type {(first: Stakes, second: Stakes) => Stakes} */
export const eitherStake = (first, second) => (isStaked(second) && !isStaked(first) ? second : first);

/**
 * What the choices make of each game.
 * @param {Evening} evening
 * @param {Comparison} comparison
 * @param {Choices} choices
 */
function decide(evening, { lacking, differing, filedThere }, choices) {
  const chosen = (/** @type {Keep} */ keep) => differing.filter((pair) => kept(pair, choices) === keep);
  const updates = new Map(
    chosen("theirs").map(({ ours, theirs }) => [ours, { ...theirs, id: ours.id, date: theirs.date ?? ours.date }]),
  );
  const added = new Set([...chosen("both").map(({ theirs }) => theirs), ...lacking]);
  const ids = new Set([...evening.games, ...evening.history].map(({ id }) => id));
  const ownVersions = [...chosen("ours"), ...chosen("both")].map(({ ours }) => ours);
  return {
    /** @param {Game} ours */
    updated: (ours) => updates.get(ours) ?? ours,
    /** A game that they have filed is settled, unless ours has gone on from it. @param {Game} ours */
    isFiled: (ours) => filedThere.includes(ours) && !ownVersions.includes(ours),
    /** @param {Game[]} theirs */
    addedFrom: (theirs) =>
      theirs
        .filter((game) => added.has(game))
        .map((game) => (ids.has(game.id) ? { ...game, id: `${game.id}.${choices.id}` } : game)),
  };
}

/**
 * @typedef {object} InPlay How our game in play stands.
 * @property {boolean} isFree It has not begun, or is replaced by their copy.
 * @property {boolean} isFollowed They have it too, and a game after it.
 */

/**
 * Added games go before ours in play, unless it gives way to theirs.
 * @type {(evening: Evening, other: Evening, choices: Choices, givesWay: (ours: InPlay) => boolean) => Evening}
 */
function combine(evening, other, choices, givesWay) {
  const comparison = compare(evening, other);
  const { lacking, copies } = comparison;
  const { updated, isFiled, addedFrom } = decide(evening, comparison, choices);

  const last = latest(evening);
  const earlier = evening.games.filter((game) => game !== last && !isFiled(game)).map(updated);
  const inPlay = isFiled(last) ? gameAfter(last, choices.id) : updated(last);
  const isFree = updated(last) !== last || !hasBegun(inPlay);
  const isFollowed = [...copies.values()].includes(last);
  const games =
    lacking.includes(latest(other)) && givesWay({ isFree, isFollowed })
      ? [...earlier, ...[inPlay].filter(hasBegun), ...addedFrom(other.games)]
      : [...earlier, ...addedFrom(other.games), inPlay];

  // An unchanged history stays the same list, which is then not saved again.
  const history = evening.history.some((game) => updated(game) !== game)
    ? evening.history.map(updated)
    : evening.history;
  const stakes = choices.stakes === "theirs" ? other.stakes : eitherStake(evening.stakes, other.stakes);
  const newlyWaiting = other.waiting.filter(({ id }) => !evening.waiting.some((ours) => ours.id === id));
  const filed = [...copies].filter(([, ours]) => isFiled(ours)).map(([theirs, ours]) => ({ ...theirs, id: ours.id }));
  const combined = { games, history, stakes, waiting: [...evening.waiting, ...newlyWaiting] };
  return file(combined, [...filed, ...addedFrom(other.history)]);
}

/**
 * Our game stays in play, unless it is over or free, and theirs came after it or is still being played.
 * @type {(evening: Evening, other: Evening, choices: Choices, over: { ours: boolean, theirs: boolean }) => Evening}
 */
export const merge = (evening, other, choices, over) =>
  combine(evening, other, choices, ({ isFree, isFollowed }) => (over.ours || isFree) && (isFollowed || !over.theirs));

/** Their evening in place of ours. The history is only ever added to. @type {(evening: Evening, other: Evening, choices: Choices) => Evening} */
export function replace(evening, other, choices) {
  const last = latest(other);
  const empty = hasBegun(last)
    ? gameAfter(last, choices.id)
    : { ...last, id: evening.history.some(({ id }) => id === last.id) ? choices.id : last.id };
  return combine({ ...evening, games: [empty], stakes: other.stakes }, other, choices, () => true);
}
