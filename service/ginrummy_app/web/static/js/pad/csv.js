// The evening as CSV: a row for each round, table, total and payment.

/** @import { Api } from "../shared/api.js" */
/** @import { Sheet } from "../shared/score-sheet.js" */
import { titled } from "../shared/words.js";

const COLUMNS = /** @type {const} */ ([
  "Game",
  "Hollywood game",
  "Round",
  "Table",
  "Entry",
  "Name",
  "Points",
  "Counted",
  "Dealer",
  "Paid to",
  "Amount",
]);

/** @typedef {Partial<Record<(typeof COLUMNS)[number], string | number | null>>} Row */

/** Text that a spreadsheet would run as a formula gets an apostrophe. Numbers stay numbers. @type {(value: Row["Name"]) => string} */
function cell(value) {
  if (typeof value !== "string") return String(value ?? "");
  // A spreadsheet that splits at semicolons ignores the quotes, and starts a cell after each.
  const text = value.replace(/\p{Cc}/gu, " ").replace(/(^|;)(?=[\s"\p{Cf}]*[=+\-@＝＋－＠])/gu, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

/** @type {(sheet: Sheet) => Row[]} */
function rowsOf({ rounds, games }) {
  /** @type {(row: { outcome: string, winner_name: string | null, points: number }) => Row} */
  const result = ({ outcome, winner_name, points }) => ({ Entry: titled(outcome), Name: winner_name, Points: points });
  const played = rounds.flatMap((row, index) => [
    ...(row.tables ?? []).map((table, at) => ({ Round: index + 1, Table: at + 1, ...result(table) })),
    { Round: index + 1, ...result(row), Counted: row.counted ? "Yes" : "No", Dealer: row.dealer_name },
  ]);
  const totals = games.flatMap(({ players, finished, winner_name }, at) =>
    players.flatMap(({ name, total, shutout_owed }) => {
      const whose = { "Hollywood game": games.length > 1 ? at + 1 : null, Name: name };
      const kind = !finished ? "Total so far" : name === winner_name ? "Winning total" : "Total";
      const shutout = { ...whose, Entry: "Shutout owed", Points: shutout_owed, "Paid to": winner_name };
      return [{ ...whose, Entry: kind, Points: total }, ...(shutout_owed ? [shutout] : [])];
    }),
  );
  return rounds.length || games[0].finished ? [...played, ...totals] : [];
}

/** The byte order mark tells Excel that it is UTF-8. @type {(sheets: Sheet[], match: Api["MatchReply"] | null) => string} */
export function eveningAsCsv(sheets, match) {
  /** @type {Row[]} */
  const rows = [
    ...sheets.flatMap((sheet, at) => rowsOf(sheet).map((row) => ({ Game: at + 1, ...row }))),
    ...(match?.payments ?? []).map(({ from_name, to_name, points, amount }) => ({
      Entry: "Payment",
      Name: from_name,
      Points: points,
      "Paid to": to_name,
      Amount: amount,
    })),
  ];
  const lines = [COLUMNS.join(), ...rows.map((row) => COLUMNS.map((column) => cell(row[column])).join())];
  return `\uFEFF${lines.join("\r\n")}\r\n`;
}
