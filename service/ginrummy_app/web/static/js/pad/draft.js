// A round as it is typed, and its conversion to and from a round of the pad.

/** @import { Api } from "../shared/api.js" */
/** @import { Settled } from "../shared/handoff.js" */
/** @import { Game, Round, Table } from "./format.js" */
import { needsUpcard } from "../shared/rules.js";
import { isObject, shapedLike } from "../shared/saved.js";
import { tablesOf } from "./format.js";
import { kindOf, opponentsOf, usualTables } from "./seating.js";

/**
 * @typedef {Pick<Table, "knocker" | "defender"> & Partial<Pick<Settled, "rules" | "ruling">>} Cards
 * @typedef {typeof BLANK_TABLE} TableDraft Seats are text, as a field holds them, and blank until chosen.
 * @typedef {{ pointer: string, detail: string }} Fault Its pointer starts with /tables/N, even for one table.
 * @typedef {{ code: string, detail: string }} Doubt
 * @typedef {typeof BLANK_DRAFT} Draft
 *
 * @typedef {object} Setting What the form has to fit.
 * @property {Game} game
 * @property {Api["RuleSet"] | null} rules
 * @property {number} idle The seat that is due to sit out, or -1.
 */

export const BLANK_TABLE = {
  form: "count",
  seat: "",
  opponent: "",
  knocker: "",
  defender: "",
  bigGin: false,
  won: "knock",
  points: "",
  final: false,
  nobody: "dead",
  upcard: "",
  cards: /** @type {Cards | null} */ (null),
  /** The id of the waiting round that these cards are. */
  settled: "",
};

export const BLANK_DRAFT = {
  gameId: "",
  /** Blank for a new round. */
  roundId: "",
  /** That round as it was when the edit began. */
  original: /** @type {Round | null} */ (null),
  /** The way of entering that was last used, which a blank table starts in. */
  form: "count",
  final: false,
  tables: /** @type {TableDraft[]} */ ([]),
  /** How many tables are played, or 0 for the usual number. */
  count: 0,
  dealer: "",
  faults: /** @type {Fault[]} */ ([]),
  doubts: /** @type {Doubt[]} */ ([]),
  confirmed: /** @type {string[]} */ ([]),
};

/** A draft's tables, made to fit a game whose players may have changed since. @type {(draft: Draft, game: Game) => TableDraft[]} */
export function tablesIn({ tables, count, form, final }, game) {
  const seat = (/** @type {string} */ text) => (text in game.players ? text : "");
  return Array.from({ length: (game.teams && count) || usualTables(game) }, (_, at) => {
    const table = shapedLike({ ...BLANK_TABLE, form, final }, isObject(tables[at]) ? tables[at] : {});
    return { ...table, seat: seat(table.seat), opponent: seat(table.opponent) };
  });
}

/** Between two, the first is chosen to begin with; but a settled round has to be told. @type {(table: TableDraft, game: Game) => string} */
export const seatIn = ({ seat, form }, game) => seat || (kindOf(game) === "two" && form !== "cards" ? "0" : "");

/** Among three, the opponent is whoever was not due to sit out. @type {(table: TableDraft, setting: Setting) => string} */
export function opponentIn({ seat, opponent }, { game, idle }) {
  if (opponent && (!seat || opponentsOf(game, Number(seat)).includes(Number(opponent)))) return opponent;
  return seat && idle >= 0 && Number(seat) !== idle ? String(3 - idle - Number(seat)) : "";
}

/** Among three, every round does. Between teams, only one that has been told who undercut. @type {(table: TableDraft, setting: Setting) => boolean} */
export const namesOpponent = (table, setting) =>
  kindOf(setting.game) === "three" || Boolean(setting.game.teams && opponentIn(table, setting));

/** @type {(text: string) => number} */
export const whole = (text) =>
  /^[0-9]{1,9}$/.test(text.normalize("NFKC").trim()) ? Number(text.normalize("NFKC")) : NaN;

/** @type {(table: TableDraft, setting: Setting) => Table} */
function tableFrom(table, setting) {
  if (table.form === "nobody") return { outcome: /** @type {Table["outcome"]} */ (table.nobody) };
  const seat = whole(seatIn(table, setting.game));
  const rest = {
    ...(namesOpponent(table, setting) && { opponent_seat: whole(opponentIn(table, setting)) }),
    ...(table.upcard && { first_upcard: table.upcard }),
  };
  if (table.form === "cards") {
    return { knocker_seat: seat, knocker: table.cards?.knocker, defender: table.cards?.defender, ...rest };
  }
  if (table.form === "points") {
    const points = { [table.final ? "final_points" : "points_before_bonus"]: whole(table.points) };
    return { winner_seat: seat, outcome: /** @type {Table["outcome"]} */ (table.won), ...points, ...rest };
  }
  const knocker = table.bigGin
    ? { deadwood: whole(table.knocker || "0"), big_gin: true }
    : { deadwood: whole(table.knocker) };
  return { knocker_seat: seat, knocker, defender: { deadwood: whole(table.defender) }, ...rest };
}

/** What is missing, which needs no server to see. @type {(table: Table, setting: Setting) => [string, string][]} */
function gapsIn(table, { rules }) {
  const number = "Enter a whole number.";
  const wantsUpcard = table.knocker ? needsUpcard(rules) : "points_before_bonus" in table && rules?.spades_double;
  /** @type {[string, unknown, string][]} */
  const wanted = [
    ["knocker_name", table.knocker_seat, "Choose who knocked."],
    ["winner_name", table.winner_seat, "Choose who scored."],
    ["opponent_name", table.opponent_seat, "Choose who they played against."],
    ["knocker", table.knocker?.deadwood, number],
    ["defender", table.defender?.deadwood, number],
    ["final_points", table.final_points ?? table.points_before_bonus, number],
    ["first_upcard", wantsUpcard && !table.first_upcard && NaN, "Choose the first upcard."],
  ];
  return wanted.filter(([, value]) => Number.isNaN(value)).map(([name, , detail]) => [name, detail]);
}

/** @type {(draft: Draft, setting: Setting, id: string) => { round: Round, faults: Fault[] }} */
export function roundFrom(draft, setting, id) {
  const tables = tablesIn(draft, setting.game).map((table) => tableFrom(table, setting));
  const round = {
    ...(tables.length > 1 ? { tables } : tables[0]),
    ...(draft.dealer in setting.game.players && { dealer_seat: Number(draft.dealer) }),
    id,
    ...(draft.confirmed.length > 0 && { confirmed: draft.confirmed }),
  };
  const faults = tables.flatMap((table, at) =>
    gapsIn(table, setting).map(([name, detail]) => ({ pointer: `/tables/${at}/${name}`, detail })),
  );
  return { round, faults };
}

/** @type {(table: Table) => TableDraft} */
function tableDraft(table) {
  const { knocker, defender, outcome } = table;
  const text = (/** @type {unknown} */ value) => String(value ?? "");
  const byCards = Boolean(knocker?.hand || defender?.hand);
  const won = table.winner_seat !== undefined;
  return {
    ...BLANK_TABLE,
    form: knocker ? (byCards ? "cards" : "count") : won ? "points" : "nobody",
    seat: text(table.knocker_seat ?? table.winner_seat),
    opponent: text(table.opponent_seat),
    knocker: text(knocker?.deadwood),
    defender: text(defender?.deadwood),
    bigGin: Boolean(knocker?.big_gin),
    points: text(table.final_points ?? table.points_before_bonus),
    final: table.final_points !== undefined,
    upcard: text(table.first_upcard),
    cards: byCards ? { knocker, defender } : null,
    ...(outcome && { [won ? "won" : "nobody"]: outcome }),
  };
}

/** @type {(game: Game, round: Round) => Draft} */
export function draftOf(game, round) {
  const tables = tablesOf(round).map(tableDraft);
  return {
    ...BLANK_DRAFT,
    gameId: game.id,
    roundId: round.id,
    original: round,
    tables,
    count: tables.length,
    dealer: String(round.dealer_seat ?? ""),
    confirmed: round.confirmed ?? [],
  };
}

/** The API's faults in a round, as a draft holds them. @type {(faults: Fault[]) => Fault[]} */
export const atTables = (faults) =>
  faults.map(({ pointer, detail }) => ({
    pointer: /^\/(tables|dealer_name)/.test(pointer) ? pointer : `/tables/0${pointer}`,
    detail,
  }));
