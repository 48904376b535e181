// The score sheet. A round that the API has not added up yet is shown as it was entered.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Game, Round } from "./format.js" */
/** @import { Sheet } from "./totals.js" */
/** @import { View } from "./view.js" */
import { prompt } from "../shared/answer.js";
import { sentence } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { titled } from "../shared/words.js";
import { sideNamed } from "./board.js";
import { entered } from "./entered.js";
import { edit } from "./entering.js";
import { tablesOf } from "./format.js";
import { shortNames, sidesOf } from "./seating.js";
import { faultsIn } from "./totals.js";

/** @typedef {(cell: (game: Api["Standing"] | undefined, side: number) => { content: Content, kind?: string | false }) => Content} Across */

const BONUSES = /** @type {const} */ ([
  ["box_bonus", "Boxes"],
  ["game_bonus", "Game bonus"],
  ["shutout_bonus", "Shutout"],
]);

const name = (/** @type {Content} */ text) => h("bdi", {}, text);

/** @type {(now: View) => Content} */
export function sheet(now) {
  const { game, totals } = now;
  if (!game.rounds.length) return prompt("No rounds yet. Add one, or settle one from its cards.");
  const { reply, shown, waiting } = totals;
  const sides = sidesOf(game).map((side) => side.name);
  const games = shown?.games ?? [undefined];
  /** @type {Across} */
  const across = (cell) =>
    games.map((column) =>
      sides.map((_, side) => {
        const { content, kind } = cell(column, side);
        return h("td", { class: classes(!side && "first", kind) }, content);
      }),
    );
  const columns = games.length * sides.length;
  const kind = classes(
    "sheet",
    columns > 2 && "wide",
    games.length > 1 && "hollywood",
    sides.length > 2 && "three",
    !reply && "old",
    waiting && "waiting",
  );
  return h(
    "table",
    {
      class: kind,
      style: { "--columns": columns },
      "aria-label": reply ? "Score sheet" : "Score sheet, with its last totals",
    },
    games.length > 1 && keyToHeadings(sides),
    headings(shown, sides, !reply),
    h(
      "tbody",
      {},
      game.rounds.map((round, index) => row(now, round, index, across)),
    ),
    shown && totals.scored === game.rounds.length && totals.scored === shown.rounds.length && bonuses(shown, across),
  );
}

/** @type {(sides: string[]) => Content} */
function keyToHeadings(sides) {
  const short = shortNames(sides);
  const entry = (/** @type {string} */ full, /** @type {number} */ at) => [
    at > 0 && " · ",
    h("span", { class: "gain" }, h("b", {}, name(short[at])), ": ", name(full)),
  ];
  return short.some((heading, at) => heading !== sides[at]) && h("caption", {}, sides.map(entry));
}

/** @type {(shown: Sheet | null, sides: string[], old: boolean) => Content} */
function headings(shown, sides, old) {
  const hollywood = shown && shown.games.length > 1 ? shown.games : null;
  const short = shortNames(sides);
  const gameHeading = (/** @type {Api["Standing"]} */ { winner_name }, /** @type {number} */ at) =>
    h(
      "th",
      { colspan: sides.length, scope: "colgroup", class: "first" },
      `Game ${at + 1}`,
      winner_name && h("small", {}, name(sides[sideNamed(shown, winner_name)]), " won"),
    );
  const sideHeading = (/** @type {string} */ full, /** @type {number} */ side) =>
    h(
      "th",
      { scope: "col", class: classes(!side && "first"), title: full },
      hollywood
        ? [h("bdi", { class: "short", "aria-hidden": true }, short[side]), h("span", { class: "unseen" }, name(full))]
        : name(full),
    );
  return h(
    "thead",
    {},
    hollywood && h("tr", {}, h("td"), hollywood.map(gameHeading)),
    h(
      "tr",
      {},
      h("th", { scope: "col" }, old && shown ? h("span", { class: "tag" }, "Last totals") : "Round"),
      (hollywood ?? [null]).map(() => sides.map(sideHeading)),
    ),
  );
}

/** @type {(now: View, round: Round, index: number, across: Across) => Content} */
function row(now, round, index, across) {
  const { totals, game, draft } = now;
  const scoredRow = index < totals.scored ? totals.shown?.rounds[index] : undefined;
  const [main, detail] = scoredRow ? scored(scoredRow, round, game) : entered(round, game);
  const label = [
    h("span", { class: "unseen" }, "Edit round "),
    h("b", {}, index + 1),
    " ",
    h("span", {}, main, h("small", {}, detail)),
  ];
  const cells = across((column, side) => {
    if (!scoredRow || !column) return { content: "" };
    const score = column.running[index][side];
    return { content: score, kind: score !== (column.running[index - 1]?.[side] ?? 0) && "moved" };
  });
  return h(
    "tr",
    {
      key: round.id,
      class: classes(scoredRow?.counted === false && "uncounted", draft.roundId === round.id && "editing"),
    },
    h(
      "th",
      { scope: "row" },
      button(label, () => edit(now, round)),
      faultsIn(totals, index).map((fault) => h("p", { class: "fault" }, sentence(fault.detail))),
    ),
    cells,
  );
}

/** @type {(row: Api["SheetRow"], round: Round, game: Game) => [Content, Content]} */
function scored({ outcome, winner_name, points, counted, tables, idle_name }, round, game) {
  /** The reply names a table's team, and the pad knows its player. @type {(table: NonNullable<typeof tables>[number], at: number) => Content} */
  const atTable = (table, at) => {
    const { knocker_seat, winner_seat } = tablesOf(round)[at];
    const lost = knocker_seat !== undefined && table.outcome === "undercut";
    const player = game.players[knocker_seat ?? winner_seat ?? 0];
    return table.winner_name
      ? h("span", { class: "gain" }, name(player), ` ${lost ? "−" : "+"}${table.points}`)
      : titled(table.outcome);
  };
  const parts = [
    ...(tables?.length ? tables.map(atTable) : [winner_name && titled(outcome)]),
    idle_name && h("span", { class: "gain" }, name(idle_name), " out"),
    !counted && "Not counted",
  ].filter(Boolean);
  return [
    winner_name
      ? h("span", { class: "gain" }, outcome === "net" ? "Net" : name(winner_name), ` +${points}`)
      : titled(outcome),
    parts.map((part, at) => [at > 0 && " · ", part]),
  ];
}

/** @type {(shown: Sheet, across: Across) => Content} */
function bonuses({ games }, across) {
  const paid = BONUSES.filter(([field]) => games.some(({ players }) => players.some((side) => side[field])));
  /** @type {(line: readonly ["points" | "total" | (typeof BONUSES)[number][0], string]) => Content} */
  const line = ([field, label]) =>
    h(
      "tr",
      { class: field },
      h("th", { scope: "row" }, label),
      across((game, side) => ({ content: game?.players[side][field] })),
    );
  const shutOut = games.some(({ players }) => players.some((side) => side.shutout_owed));
  const footer = [
    paid.length > 0 && [line(["points", "Points"]), paid.map(line), line(["total", "Total"])],
    shutOut && shutoutLine(across),
  ];
  return footer.some(Boolean) && h("tfoot", {}, footer);
}

/** Among three, a shutout is between two of them, so it is in nobody's total. @type {(across: Across) => Content} */
const shutoutLine = (across) =>
  h(
    "tr",
    { class: "owed" },
    h("th", { scope: "row" }, "Shutout, owed to the winner as well"),
    across((game, side) => ({ content: game?.players[side].shutout_owed || "" })),
  );
