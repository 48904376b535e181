// A game's score sheet, on the pad and against the computer: the running totals after each round, then the bonuses.

import { button } from "./controls.js";
import { classes, h, named } from "./dom.js";
/** @import { Api } from "./api.js" */
/** @import { Content } from "./dom.js" */
import { isShort, titled } from "./words.js";

/**
 * @typedef {Api["GameReply"]} Sheet
 *
 * @typedef {object} SheetRow
 * @property {string | number} key
 * @property {number} index The round's place in the game.
 * @property {[Content, Content]} label What happened, and its detail.
 * @property {() => void} open
 * @property {boolean} scored Whether the sheet speaks for this round.
 * @property {Content} [faults]
 * @property {string | false} [kind] A class.
 *
 * @typedef {object} Layout
 * @property {Sheet | null} sheet
 * @property {string[]} sides
 * @property {SheetRow[]} rows
 * @property {string} opens What a tap does to a round, such as "Edit".
 * @property {number[]} [opening] What each side started with.
 * @property {string | null} [resigned] The side that did.
 * @property {boolean} [complete] False where the sheet lacks a round, so that its bonuses may be wrong.
 * @property {string} [kind] A class: `old` for totals that are out of date.
 *
 * @typedef {(cell: (game: Api["Standing"] | undefined, side: number) => { content: Content, kind?: string | false }) => Content} Across
 */

const BONUSES = /** @type {const} */ ([
  ["box_bonus", "Boxes"],
  ["game_bonus", "Game bonus"],
  ["shutout_bonus", "Shutout"],
]);

/** A reply may have an older name for a side, so sides are told by their place. @type {(sheet: Sheet | null, name: string | null | undefined) => number} */
export const sideNamed = (sheet, name) => sheet?.games[0].players.findIndex((side) => side.name === name) ?? -1;

/** "North +23". @type {(round: Api["SheetRow"]) => Content} */
export const gainIn = ({ outcome, winner_name, points }) =>
  winner_name
    ? h("span", { class: "gain" }, outcome === "net" ? "Net" : named(winner_name), ` +${points}`)
    : titled(outcome);

/** @type {(layout: Layout) => Content} */
export function scoreSheet({ sheet, sides, rows, opens, opening, resigned, complete = true, kind = "" }) {
  const games = sheet?.games ?? [undefined];
  const columns = games.length * sides.length;
  const old = kind.includes("old");
  /** @type {Across} */
  const across = (cell) =>
    games.map((game) =>
      sides.map((_, side) => {
        const { content, kind: mark } = cell(game, side);
        return h("td", { class: classes(!side && "first", mark) }, content);
      }),
    );
  return h(
    "table",
    {
      class: classes(
        "sheet",
        (columns > 2 || !sides.every(isShort)) && "wide",
        games.length > 1 && "hollywood",
        sides.length > 2 && "three",
        kind,
      ),
      style: { "--columns": columns },
      "aria-label": old ? "Score sheet, with its last totals" : "Score sheet",
    },
    games.length > 1 && keyToHeadings(sides),
    headings(sheet, sides, old),
    h(
      "tbody",
      {},
      opening &&
        line(
          "opening",
          "Head start",
          across((_, side) => ({ content: opening[side] })),
        ),
      rows.map((row) => roundLine(row, opens, opening ?? [], across)),
    ),
    sheet && complete && bonuses(sheet, across, resigned),
  );
}

/** @type {(kind: string, label: Content, cells: Content) => Content} */
const line = (kind, label, cells) => h("tr", { class: kind }, h("th", { scope: "row" }, label), cells);

/** @type {(sides: string[]) => Content} */
function keyToHeadings(sides) {
  const short = shortNames(sides);
  const entry = (/** @type {string} */ full, /** @type {number} */ at) => [
    at > 0 && " · ",
    h("span", { class: "gain" }, h("b", {}, named(short[at])), ": ", named(full)),
  ];
  return short.some((heading, at) => heading !== sides[at]) && h("caption", {}, sides.map(entry));
}

/** @type {(sheet: Sheet | null, sides: string[], old: boolean) => Content} */
function headings(sheet, sides, old) {
  const hollywood = sheet && sheet.games.length > 1 ? sheet.games : null;
  const short = shortNames(sides);
  const gameHeading = (/** @type {Api["Standing"]} */ { winner_name }, /** @type {number} */ at) =>
    h(
      "th",
      { colspan: sides.length, scope: "colgroup", class: "first" },
      `Game ${at + 1}`,
      winner_name && h("small", {}, named(short[sideNamed(sheet, winner_name)]), " won"),
    );
  const sideHeading = (/** @type {string} */ full, /** @type {number} */ side) =>
    h(
      "th",
      { scope: "col", class: classes(!side && "first"), title: full },
      hollywood
        ? [h("bdi", { class: "short", "aria-hidden": true }, short[side]), h("span", { class: "unseen" }, named(full))]
        : named(full),
    );
  return h(
    "thead",
    {},
    hollywood && h("tr", {}, h("td"), hollywood.map(gameHeading)),
    h(
      "tr",
      {},
      h("th", { scope: "col" }, old && sheet ? h("span", { class: "tag" }, "Last totals") : "Round"),
      (hollywood ?? [null]).map(() => sides.map(sideHeading)),
    ),
  );
}

/** @type {(row: SheetRow, opens: string, opening: number[], across: Across) => Content} */
function roundLine({ key, index, label: [main, detail], open, scored, faults, kind }, opens, opening, across) {
  const label = [
    h("span", { class: "unseen" }, `${opens} round `),
    h("b", {}, index + 1),
    " ",
    h("span", {}, main, h("small", {}, detail)),
  ];
  const cells = across((game, side) => {
    if (!scored || !game) return { content: "" };
    const [score, before] = [game.running[index][side], (game.running[index - 1] ?? opening)[side] ?? 0];
    return { content: score, kind: score !== before && "moved" };
  });
  const heading = h("th", { scope: "row" }, button(label, open, { class: `${opens.toLowerCase()}s` }), faults);
  return h("tr", { key, class: kind }, heading, cells);
}

/** @type {(sheet: Sheet, across: Across, resigned: Layout["resigned"]) => Content} */
function bonuses({ games }, across, resigned) {
  /** @param {Exclude<keyof Api["PlayerTotal"], "name">} field */
  const figures = (field) => across((game, side) => ({ content: game?.players[side][field] }));
  const everybody = games.flatMap(({ players }) => players);
  const paid = BONUSES.filter(([field]) => everybody.some((side) => side[field]));
  const footer = [
    (paid.length > 0 || resigned) &&
      line("points", resigned ? [named(resigned), " resigned"] : "Points", figures("points")),
    paid.map(([field, label]) => line(field, label, figures(field))),
    paid.length > 0 && line("total", "Total", figures("total")),
    // Among three, a shutout is between two of them, so it is in nobody's total.
    everybody.some((side) => side.shutout_owed) &&
      line(
        "owed",
        "Shutout, owed to the winner as well",
        across((game, side) => ({ content: game?.players[side].shutout_owed || "" })),
      ),
  ];
  return footer.flat().some(Boolean) && h("tfoot", {}, footer);
}

/** Headings for narrow columns, each different. Among three, "Player 1" is "P1", and "North" is "No". @type {(names: string[]) => string[]} */
function shortNames(names) {
  if (names.length === 2 && names.every(isShort)) return names;
  const letters = (/** @type {string} */ text, /** @type {number} */ count) => [...text].slice(0, count).join("");
  const room = names.length > 2 ? 2 : 3;
  const words = (/** @type {string} */ name) => name.split(/[\s&]+/);
  const initials = (/** @type {string} */ name) =>
    words(name)
      .map((word) => letters(word, 1))
      .join("");
  /** @type {((name: string, at: number) => string)[]} */
  const ways = [
    (name) => letters(words(name).length > 1 ? initials(name) : name, room),
    (name) => letters(name, room - 1) + [...name].slice(-1).join(""),
    (name, at) => letters(name, 1) + (at + 1),
  ];
  const tries = ways.map((way) => names.map((name, at) => way(name.trim(), at)));
  return tries.find((short) => new Set(short).size === names.length) ?? names;
}
