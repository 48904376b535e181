// A round or a game in words, as it was entered and with nothing worked out.

import { dayInWords } from "../shared/days.js";
import { named } from "../shared/dom.js";
import { titled } from "../shared/words.js";
import { tablesOf } from "./format.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Game, Round, Table } from "./format.js" */
import { sideOf } from "./seating.js";

/** What happened, and its detail. @type {(round: Table & Pick<Round, "tables">, game: Game) => [Content, Content]} */
export function entered(round, game) {
  const { knocker, defender, knocker_seat, winner_seat, outcome, tables } = round;
  const name = (/** @type {number} */ seat) => named(game.players[seat]);
  if (tables) return [`${tables.length} tables`, tables.map((table, at) => [at > 0 && " · ", entered(table, game)[0]])];
  if (knocker_seat !== undefined) {
    const how = knocker?.hand || defender?.hand ? "By cards" : `${knocker?.deadwood} against ${defender?.deadwood}`;
    return [[name(knocker_seat), " knocked"], how];
  }
  if (winner_seat === undefined) return [titled(outcome ?? ""), null];
  const bonus = round.final_points === undefined && ", before any bonus";
  return [
    [name(winner_seat), ` scored ${round.final_points ?? round.points_before_bonus}`],
    [titled(outcome ?? ""), bonus],
  ];
}

/** "North knocked (2 against 9)". @type {(round: Round, game: Game) => Content} */
export const inOneLine = (round, game) =>
  tablesOf(round).map((table, at) => {
    const [main, detail] = entered(table, game);
    return [at > 0 && "; ", main, detail && [" (", detail, ")"]];
  });

/** What a game has besides its players, rules and rounds. @type {(game: Game) => string[]} */
export function termsInWords(game) {
  const { date, opening_scores, final_scores, no_target, stopped, resigned_seat } = game;
  return [
    date && dayInWords(date),
    opening_scores?.some(Boolean) && `A head start of ${opening_scores.map((text) => text || 0).join("–")}`,
    final_scores && `A final score of ${final_scores.join("–")}`,
    no_target && "No target",
    stopped && "Stopped",
    resigned_seat !== undefined && `${sideOf(game, resigned_seat).name} resigned`,
  ].flatMap((fact) => fact || []);
}
