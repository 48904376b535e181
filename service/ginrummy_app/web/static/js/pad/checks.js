// The doubts about a round that only the pad can have, since the API sees one game, and only when it can be reached.

import { catalog, sameRules } from "../shared/rules.js";
import { rulesName } from "../shared/words.js";
/** @import { Doubt } from "./draft.js" */
/** @import { Round, Table } from "./format.js" */
/** @import { View } from "./view.js" */
import { isCutShort } from "./evening.js";
import { same, tablesOf } from "./format.js";
import { rulesOf } from "./requests.js";
import { kindOf } from "./seating.js";
import { roundName } from "./view.js";

export const CHANGED_MEANWHILE = "changed_meanwhile";

/** @typedef {(now: View, round: Round) => Doubt | null} Check */

/** Those that nobody has answered. @type {(now: View, round: Round) => Doubt[]} */
export const doubtsBeforeSaving = (now, round) =>
  [changedMeanwhile, afterTheStop, repeated, atTwoTables, upcardMayBeNeeded]
    .flatMap((check) => check(now, round) ?? [])
    .filter(({ code }) => !round.confirmed?.includes(code));

/** Another tab, or Undo, can change a round while it is being edited. @type {Check} */
function changedMeanwhile({ game, draft: { original } }, round) {
  const onPad = game.rounds.find(({ id }) => id === round.id);
  if (!original || !onPad || same({ ...original, confirmed: [] }, { ...onPad, confirmed: [] })) return null;
  const detail = "This round has been changed since you began this edit, perhaps in another tab. Saving replaces that.";
  return { code: CHANGED_MEANWHILE, detail };
}

/** The API cannot tell which rounds came after a stop, so it would count this one. @type {Check} */
function afterTheStop({ game }, round) {
  if (!isCutShort(game) || game.rounds.some(({ id }) => id === round.id)) return null;
  const how = game.stopped ? "stopped" : "resigned";
  return { code: "after_the_end", detail: `This game was ${how}. Another round in it would change its result.` };
}

/** @type {(table: Table) => string | null | undefined} */
const dealIn = ({ knocker, defender }) =>
  knocker?.hand &&
  defender?.hand &&
  [knocker.hand, defender.hand]
    .map((hand) => hand.toSorted())
    .sort()
    .join();

/** The same twenty cards are never dealt twice. @type {Check} */
function repeated(now, round) {
  const code = "already_on_the_pad";
  const deals = tablesOf(round).flatMap((table) => dealIn(table) ?? []);
  if (new Set(deals).size < deals.length) return { code, detail: "Two tables have the same cards." };
  const isRepeat = (/** @type {Round} */ other) =>
    other.id !== round.id && tablesOf(other).some((table) => deals.includes(dealIn(table) ?? ""));
  const game = now.evening.games.find(({ rounds }) => rounds.some(isRepeat));
  if (!game) return null;
  const earlier = roundName(now, game.rounds.findIndex(isRepeat), game);
  return { code, detail: `These cards are already on the pad, as ${earlier}.` };
}

/** The API scores a table by its team, so it cannot see this. A captain does play everybody. @type {Check} */
function atTwoTables({ game }, round) {
  if (kindOf(game) !== "partners") return null;
  const seats = tablesOf(round).flatMap((table) => table.knocker_seat ?? table.winner_seat ?? []);
  const twice = seats.find((seat, at) => seats.indexOf(seat) < at);
  return twice === undefined ? null : { code: "at_two_tables", detail: `${game.players[twice]} is at two tables.` };
}

/** By the time that the API can ask for an upcard, nobody remembers it. One answer holds for the game. @type {Check} */
function upcardMayBeNeeded({ game, rules }, round) {
  const code = "upcard_may_be_needed";
  const unknown = !rules && catalog().failure && !sameRules(rulesOf(game), {});
  const answered = game.rounds.some(({ confirmed }) => confirmed?.includes(code));
  const lacksOne = (/** @type {Table} */ table) =>
    !table.first_upcard && (table.knocker || table.points_before_bonus !== undefined);
  if (!unknown || answered || !tablesOf(round).some(lacksOne)) return null;
  const named = rulesName(rulesOf(game));
  return {
    code,
    detail: `The rules (${named}) cannot be looked up just now. If they use the first upcard, choose it.`,
  };
}
