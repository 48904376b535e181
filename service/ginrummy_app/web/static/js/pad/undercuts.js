// Asking which of a team undercut the knocker. The game's score is the same either way, but the tally counts by player.

/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { View } from "./view.js" */
import { button } from "../shared/controls.js";
import { h, named } from "../shared/dom.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { confirmRound, nameOpponent } from "./evening.js";
import { tablesOf } from "./format.js";
import { opponentsOf } from "./seating.js";
import { change } from "./storage.js";
import { roundName } from "./view.js";

const WHOLE_TEAM = "undercut_by_the_team";

/** The tables where somebody in a team undercut, and nobody has said who. @param {View} now */
function unnamedUndercuts({ game, totals: { reply }, draft }) {
  if (!game.teams || !reply) return [];
  return game.rounds.flatMap((round, index) => {
    const row = reply.rounds[index];
    if (!row.counted || round.id === draft.roundId || round.confirmed?.includes(WHOLE_TEAM)) return [];
    return tablesOf(round).flatMap(({ knocker_seat: knocker, opponent_seat }, table) => {
      const undercut = (row.tables?.[table] ?? row).outcome === "undercut";
      if (!undercut || knocker === undefined || opponent_seat !== undefined) return [];
      return opponentsOf(game, knocker).length > 1 ? { round, index, table, knocker } : [];
    });
  });
}

/** @type {(now: View) => { content: Content, notice: Notice } | null} */
export function undercutQuestion(now) {
  const [first] = unnamedUndercuts(now);
  if (!first) return null;
  const { game } = now;
  const { round, index, table, knocker } = first;
  const step = `the undercut in ${roundName(now, index)}`;
  const credit = (/** @type {number} */ seat) =>
    button(named(game.players[seat]), () => {
      ignoreSecondTap();
      change(step, nameOpponent, { gameId: game.id, roundId: round.id, table }, seat);
    });
  const creditAll = () => {
    ignoreSecondTap();
    change(step, confirmRound, game.id, round.id, [WHOLE_TEAM]);
  };
  const text = `Who undercut ${game.players[knocker]} in round ${index + 1}?`;
  const content = h(
    "div",
    { id: "pad-doubt", tabindex: -1, class: "doubt" },
    h("b", {}, text),
    h("p", {}, "The score stands. Until you say, the tally credits the whole team."),
    h(
      "div",
      { class: "buttons" },
      opponentsOf(game, knocker).map(credit),
      button("Leave it", creditAll, { class: "quiet" }),
    ),
  );
  return { content, notice: { tone: "warn", text, about: "pad-doubt" } };
}
