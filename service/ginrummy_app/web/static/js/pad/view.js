// Everything that the screen is drawn from, gathered once for each draw and each tap.

/** @import { Draft, Setting } from "./draft.js" */
/** @import { Game } from "./format.js" */
/** @import { Pad } from "./slots.js" */
/** @import { Tally, Totals } from "./totals.js" */
import { dayInWords } from "../shared/days.js";
import { latest, played } from "./evening.js";
import { draftIn, gameOnShow, store } from "./state.js";
import { pad } from "./storage.js";
import { earlierTotalsOf, rulesInFull, tallyOf, totalsOf } from "./totals.js";

/**
 * @typedef {object} Parts
 * @property {Pad} evening
 * @property {boolean} isLatest Whether the game on show is the one being played.
 * @property {boolean} isPast Whether it is in the history.
 * @property {Totals} totals
 * @property {Totals[]} allTotals For each game of the evening.
 * @property {Tally} tally
 * @property {Draft} draft
 *
 * @typedef {Setting & Parts} View
 */

/** @returns {View} */
export function view() {
  const evening = pad.get();
  const game = gameOnShow(store.get(), evening);
  const allTotals = evening.games.map((one) => (one === game ? totalsOf(one) : earlierTotalsOf(one)));
  const isPast = !evening.games.includes(game);
  const totals = isPast ? totalsOf(game) : allTotals[evening.games.indexOf(game)];
  const draft = draftIn(store.get(), game);
  const somethingToSettle =
    played(evening).some((one) => one !== game) ||
    Boolean(totals.shown?.games.some(({ finished }) => finished) || evening.stakes.per_point.trim());
  return {
    evening,
    game,
    isLatest: game === latest(evening),
    isPast,
    rules: totals.reply?.rules ?? rulesInFull(game),
    idle: idleSeat(game, totals, draft),
    totals,
    allTotals,
    tally: tallyOf(evening, somethingToSettle),
    draft,
  };
}

/** Who sits out the round in the form. @type {(game: Game, totals: Totals, draft: Draft) => number} */
function idleSeat(game, { reply }, { roundId }) {
  const row = reply?.rounds[game.rounds.findIndex(({ id }) => id === roundId)];
  const name = row ? row.idle_name : reply?.next_idle_name;
  return reply?.games[0].players.findIndex((player) => player.name === name) ?? -1;
}

/** "Game 2". Hollywood's three games are one series. @type {(view: View, game: Game) => string} */
export function titleOf({ evening }, game) {
  const [word, number] = [rulesInFull(game)?.three_games ? "Series" : "Game", evening.games.indexOf(game) + 1];
  if (number) return `${word} ${number}`;
  return game.date ? `${word} of ${dayInWords(game.date)}` : `${word} with no date`;
}

/** "round 3", and which game's if there are several. @type {(view: View, index: number, game?: Game) => string} */
export function roundName(now, index, game = now.game) {
  const { games } = now.evening;
  if (!games.includes(game)) return `round ${index + 1} of a past game`;
  return `round ${index + 1}${games.length > 1 ? ` of ${titleOf(now, game).toLowerCase()}` : ""}`;
}
