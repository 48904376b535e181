// The actions on an evening. Games and rounds are named by id, as another tab may have moved them.

/** @import { Rules } from "../shared/rules.js" */
/** @import { Evening, Game, Round, Stakes, Waiting } from "./format.js" */

/** @type {(evening: Evening) => Game} */
export const latest = ({ games }) => games[games.length - 1];

/** Stopped or resigned. @type {(game: Game) => boolean} */
export const isCutShort = ({ stopped, resigned_seat }) => Boolean(stopped) || resigned_seat !== undefined;

/** Whether it has any score. @type {(game: Game) => boolean} */
export const hasBegun = (game) =>
  game.rounds.length > 0 || Boolean(game.final_scores || game.opening_scores?.some(Boolean)) || isCutShort(game);

/** @type {(evening: Evening) => Game[]} */
export const played = ({ games }) => games.filter(hasBegun);

/** The games that have each key. @type {(games: Iterable<Game>, keysOf: (game: Game) => string[]) => Map<string, Game[]>} */
export function gamesBy(games, keysOf) {
  const groups = new Map();
  for (const game of games) {
    for (const key of keysOf(game)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(game);
    }
  }
  return groups;
}

/** What a game from a spreadsheet is known by. @type {(game: Game) => string[]} */
export const sourceKeys = ({ source }) => (source ? [String(source)] : []);

/** On the pad, or in the history. @type {(evening: Evening, id: string | undefined) => Game | undefined} */
export const gameWithId = ({ games, history }, id) => [...games, ...history].find((game) => game.id === id);

/** @type {(evening: Evening, gameId: string, fields: (game: Game) => Partial<Game>) => Evening} */
export function changeGame(evening, gameId, fields) {
  const changed = (/** @type {Game[]} */ games) => {
    const at = games.findIndex(({ id }) => id === gameId);
    return at < 0 ? games : games.with(at, { ...games[at], ...fields(games[at]) });
  };
  return { ...evening, games: changed(evening.games), history: changed(evening.history) };
}

/**
 * Replaces the round with this id, or else adds it. The first round fixes the game's rules and its date.
 * @type {(evening: Evening, gameId: string, round: Round, start: { rules: Rules, date: string }) => Evening}
 */
export function putRound(evening, gameId, round, start) {
  return changeGame(evening, gameId, ({ rounds, date }) => {
    if (!rounds.length) return { rounds: [round], rules: start.rules, date: date ?? start.date };
    const at = rounds.findIndex(({ id }) => id === round.id);
    return { rounds: at < 0 ? [...rounds, round] : rounds.with(at, round) };
  });
}

/** @type {(evening: Evening, round: Waiting) => Evening} */
export const addWaiting = (evening, round) => ({ ...evening, waiting: [...evening.waiting, round] });

/** @type {(evening: Evening, ids: unknown[]) => Evening} */
export const dropWaiting = (evening, ids) => ({
  ...evening,
  waiting: evening.waiting.filter(({ id }) => !ids.includes(id)),
});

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

/** An empty game between the same people. @type {(game: Game, id: string) => Game} */
export const gameAfter = ({ players, teams, first_dealer_seat, rules, no_target }, id) => ({
  id,
  players,
  teams,
  first_dealer_seat,
  rules,
  rounds: [],
  ...(no_target && { no_target }),
});

/** The next game. One that has not begun is used for it. @type {(evening: Evening, id: string, fields: Partial<Game>) => Evening} */
export const startGame = (evening, id, fields) => ({
  ...evening,
  games: [...played(evening), { ...gameAfter(latest(evening), id), ...fields }],
});

/** Makes a round, and those after it, the start of the next game. @type {(evening: Evening, roundId: string, id: string) => Evening} */
export function startGameAt(evening, roundId, id) {
  const game = latest(evening);
  const at = game.rounds.findIndex((round) => round.id === roundId);
  if (at < 1) return evening;
  const ended = changeGame(evening, game.id, () => ({ rounds: game.rounds.slice(0, at) }));
  return startGame(ended, id, { rounds: game.rounds.slice(at), date: game.date });
}

/** @type {(evening: Evening, gameId: string) => Evening} */
export function deleteGame(evening, gameId) {
  const games = evening.games.filter(({ id }) => id !== gameId);
  if (games.length === evening.games.length) return unfile(evening, [gameId]);
  return games.length ? { ...evening, games } : evening;
}

/** @type {(evening: Evening, games: Game[]) => Evening} */
export const file = (evening, games) =>
  games.length ? { ...evening, history: [...evening.history, ...games] } : evening;

/** @type {(evening: Evening, ids: string[]) => Evening} */
export function unfile(evening, ids) {
  const gone = new Set(ids);
  return { ...evening, history: evening.history.filter(({ id }) => !gone.has(id)) };
}

/** Brings a game of the history back into play. @type {(evening: Evening, gameId: string) => Evening} */
export function resume(evening, gameId) {
  const game = evening.history.find(({ id }) => id === gameId);
  return game ? { ...unfile(evening, [gameId]), games: [...played(evening), game] } : evening;
}

/**
 * Files the games. The players and the stake stay, and with `playOn` so does the game in play.
 * @type {(evening: Evening, next: { id: string, date: string, playOn: boolean }) => Evening}
 */
export function startEvening(evening, { id, date, playOn }) {
  const inPlay = latest(evening);
  const stays = playOn || !hasBegun(inPlay) ? inPlay : gameAfter(inPlay, id);
  const over = played(evening).filter((game) => game !== stays);
  const dated = over.map((game) => ({ ...game, date: game.date || date }));
  return file({ ...evening, games: [stays] }, dated);
}

/** @type {(evening: Evening, from: string, to: string) => Evening} */
export function renameEverywhere(evening, from, to) {
  const renamed = (/** @type {Game} */ { players }) => players.map((name) => (name === from ? to : name));
  return { ...evening, games: evening.games.map((game) => ({ ...game, players: renamed(game) })) };
}

/** @type {(evening: Evening, stakes: Partial<Stakes>) => Evening} */
export const setStakes = (evening, stakes) => ({ ...evening, stakes: { ...evening.stakes, ...stakes } });
