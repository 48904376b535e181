// The pad's score sheet. A round that the API has not added up yet is shown as it was entered.

import { prompt } from "../shared/answer.js";
import { sentence } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { classes, h, named } from "../shared/dom.js";
import { gainIn, scoreSheet } from "../shared/score-sheet.js";
import { createStore } from "../shared/store.js";
import { counted, titled } from "../shared/words.js";
import { entered } from "./entered.js";
import { edit } from "./entering.js";
/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { SheetRow } from "../shared/score-sheet.js" */
/** @import { Game, Round } from "./format.js" */
/** @import { View } from "./view.js" */
import { tablesOf } from "./format.js";
import { gameRequest, openingScores } from "./requests.js";
import { sidesOf } from "./seating.js";
import { faultsIn } from "./totals.js";

// A tally of years has thousands of rounds, and drawing them all would slow every tap.
const ROUNDS_AT_FIRST = 200;

/** The id of the game whose rounds are all on show. */
const unfolded = createStore("");

/** @type {(now: View) => Content} */
export function sheet(now) {
  const { game, totals } = now;
  if (game.final_scores) return null;
  if (!game.rounds.length) return prompt("No rounds yet. Add one, or settle one from its cards.");
  const { reply, shown, waiting, scored } = totals;
  const hidden = unfolded.get() === game.id ? 0 : Math.max(0, game.rounds.length - ROUNDS_AT_FIRST);
  return [
    hidden > 0 && button(`Show ${counted(hidden, "earlier round")}`, () => unfolded.dispatch(() => game.id)),
    scoreSheet({
      sheet: shown,
      sides: sidesOf(game).map(({ name }) => name),
      rows: game.rounds.slice(hidden).map((round, at) => row(now, round, hidden + at)),
      opens: "Edit",
      opening: reply && !hidden ? openingScores(game) : undefined,
      resigned: reply && gameRequest(game).resigned_name,
      complete: scored === game.rounds.length && scored === shown?.rounds.length,
      kind: classes(!reply && "old", waiting && "waiting"),
    }),
  ];
}

/** @type {(now: View, round: Round, index: number) => SheetRow} */
function row(now, round, index) {
  const { totals, game, draft } = now;
  const scoredRow = index < totals.scored ? totals.shown?.rounds[index] : undefined;
  return {
    key: round.id,
    index,
    label: scoredRow ? [gainIn(scoredRow), detailOf(scoredRow, round, game)] : entered(round, game),
    open: () => edit(now, round),
    scored: Boolean(scoredRow),
    faults: faultsIn(totals, index).map((fault) => h("p", { class: "fault" }, sentence(fault.detail))),
    kind: classes(scoredRow?.counted === false && "uncounted", draft.roundId === round.id && "editing"),
  };
}

/** @type {(row: Api["SheetRow"], round: Round, game: Game) => Content} */
function detailOf({ outcome, winner_name, counted: counts, tables, idle_name }, round, game) {
  /** The reply names a table's team, and the pad knows its player. @type {(table: NonNullable<typeof tables>[number], at: number) => Content} */
  const atTable = (table, at) => {
    const { knocker_seat, winner_seat } = tablesOf(round)[at];
    const lost = knocker_seat !== undefined && table.outcome === "undercut";
    const player = game.players[knocker_seat ?? winner_seat ?? 0];
    return table.winner_name
      ? h("span", { class: "gain" }, named(player), ` ${lost ? "−" : "+"}${table.points}`)
      : titled(table.outcome);
  };
  const parts = [
    ...(tables?.length ? tables.map(atTable) : [winner_name && titled(outcome)]),
    idle_name && h("span", { class: "gain" }, named(idle_name), " out"),
    !counts && "Not counted",
  ].filter(Boolean);
  return parts.map((part, at) => [at > 0 && " · ", part]);
}
