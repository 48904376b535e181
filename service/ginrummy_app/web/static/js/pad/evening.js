// The actions on an evening. Games and rounds are named by id, as another tab may have moved them.

/** @import { Rules } from "../shared/rules.js" */
/** @import { Evening, Game, Round, Stakes } from "./format.js" */

/** @type {(evening: Evening) => Game} */
export const latest = ({ games }) => games[games.length - 1];

/** @type {(evening: Evening) => Game[]} */
export const played = ({ games }) => games.filter(({ rounds }) => rounds.length > 0);

/** @type {(evening: Evening, gameId: string, fields: (game: Game) => Partial<Game>) => Evening} */
export function changeGame(evening, gameId, fields) {
  const games = evening.games.map((game) => (game.id === gameId ? { ...game, ...fields(game) } : game));
  return { ...evening, games };
}

/**
 * Replaces the round with this id, or else adds it. The first round fixes the game's rules.
 * @type {(evening: Evening, gameId: string, round: Round, tableRules: Rules) => Evening}
 */
export function putRound(evening, gameId, round, tableRules) {
  return changeGame(evening, gameId, ({ rounds, rules }) => {
    const at = rounds.findIndex(({ id }) => id === round.id);
    return { rounds: at < 0 ? [...rounds, round] : rounds.with(at, round), rules: rounds.length ? rules : tableRules };
  });
}

/** @type {(evening: Evening, gameId: string, roundId: string) => Evening} */
export const deleteRound = (evening, gameId, roundId) =>
  changeGame(evening, gameId, ({ rounds }) => ({ rounds: rounds.filter(({ id }) => id !== roundId) }));

/** @type {(evening: Evening, gameId: string, roundId: string, fields: (round: Round) => Partial<Round>) => Evening} */
const changeRound = (evening, gameId, roundId, fields) =>
  changeGame(evening, gameId, ({ rounds }) => ({
    rounds: rounds.map((round) => (round.id === roundId ? { ...round, ...fields(round) } : round)),
  }));

/** @type {(evening: Evening, gameId: string, roundId: string, codes: string[]) => Evening} */
export const confirmRound = (evening, gameId, roundId, codes) =>
  changeRound(evening, gameId, roundId, ({ confirmed = [] }) => ({
    confirmed: [...new Set([...confirmed, ...codes])],
  }));

/** @type {(evening: Evening, where: { gameId: string, roundId: string, table: number }, seat: number) => Evening} */
export function nameOpponent(evening, { gameId, roundId, table }, seat) {
  const named = { opponent_seat: seat };
  return changeRound(evening, gameId, roundId, ({ tables }) =>
    tables ? { tables: tables.map((one, at) => (at === table ? { ...one, ...named } : one)) } : named,
  );
}

/** The next game, with the same players. One that has no rounds yet is used for it. @type {(evening: Evening, id: string, fields: Partial<Game>) => Evening} */
export const startGame = (evening, id, fields) => ({
  ...evening,
  games: [...played(evening), { ...latest(evening), id, rounds: [], ...fields }],
});

/** Makes a round, and those after it, the start of the next game. @type {(evening: Evening, roundId: string, id: string) => Evening} */
export function startGameAt(evening, roundId, id) {
  const game = latest(evening);
  const at = game.rounds.findIndex((round) => round.id === roundId);
  if (at < 1) return evening;
  const ended = changeGame(evening, game.id, () => ({ rounds: game.rounds.slice(0, at) }));
  return startGame(ended, id, { rounds: game.rounds.slice(at) });
}

/** @type {(evening: Evening, gameId: string) => Evening} */
export function deleteGame(evening, gameId) {
  const games = evening.games.filter(({ id }) => id !== gameId);
  return games.length ? { ...evening, games } : evening;
}

/** The players and the stake stay. @type {(evening: Evening, id: string) => Evening} */
export const startEvening = (evening, id) => ({ ...evening, games: [{ ...latest(evening), id, rounds: [] }] });

/** @type {(evening: Evening, from: string, to: string) => Evening} */
export function renameEverywhere(evening, from, to) {
  const renamed = (/** @type {Game} */ { players }) => players.map((name) => (name === from ? to : name));
  return { ...evening, games: evening.games.map((game) => ({ ...game, players: renamed(game) })) };
}

/** @type {(evening: Evening, stakes: Partial<Stakes>) => Evening} */
export const setStakes = (evening, stakes) => ({ ...evening, stakes: { ...evening.stakes, ...stakes } });
