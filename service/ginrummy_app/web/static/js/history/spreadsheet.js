// Taking in a spreadsheet. It shows how the sheet was read, and adds nothing until that is accepted.

import { gameRequest } from "../pad/requests.js";
import { answered } from "../shared/answer.js";
import { button } from "../shared/controls.js";
import { h, named } from "../shared/dom.js";
import { failureNotice } from "../shared/faults.js";
import { question } from "../shared/question.js";
/** @import { Game } from "../pad/format.js" */
/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { Spreadsheet } from "./state.js" */
import { tableRules } from "../shared/rules.js";
import { rulesSpelledOut } from "../shared/rules-words.js";
import { counted, titled } from "../shared/words.js";
import { addButtons } from "./adding.js";
import { ledger } from "./ledger.js";
import { gameInBrief } from "./list.js";
import { gameOf } from "./read-games.js";
import { isWarnedOf, resultsOf } from "./results.js";
import { closeSpreadsheet, spreadsheetForm } from "./spreadsheet-form.js";
import { standings } from "./standings.js";
import { spreadsheet } from "./state.js";

/** The API names the command's flags, where this form has fields. */
const FIELDS_FOR_FLAGS = /** @type {const} */ ([
  ["--dates dmy or --dates mdy", "“Dates”"],
  ["--rule target=100 or the like", "the Rules button"],
  ["the rule target=0", "a target of 0, under the Rules button"],
  ["--rules or --rule", "the Rules button"],
  ["--rules", "the Rules button"],
  ["add --running", "tick “Running totals”"],
  ["leave out --running", "untick “Running totals”"],
  ["--ignore it", "set it aside"],
  ["--ignore", "“Set aside”"],
  ["--player", "“Players”"],
  ["--dates", "“Dates”"],
]);
/** @type {Record<string, string>} */
const ROLES = { id: "A label, which is not kept", notes: "Notes, which are not kept", ignored: "Set aside" };
const LINES_AT_MOST = 20;

const read = question("spreadsheet");
const account = ledger();
const askAbout = Array.from({ length: 3 }, () => question("game"));
/** Each reply is turned into games once, since their ids are random. @type {WeakMap<object, Game[]>} */
const gamesRead = new WeakMap();

/** @param {string} text */
const headingsIn = (text) => text.split(",").flatMap((heading) => heading.trim() || []);

/** @type {(now: Spreadsheet) => Api["SpreadsheetRequest"] | null} */
function request({ text, players, ignore, dates, running }) {
  const order = /** @type {const} */ (["dmy", "mdy"]).find((one) => one === dates);
  const hints = { players: headingsIn(players), ignore: headingsIn(ignore), dates: order, running };
  return text.trim() ? { text, ...hints, rules: tableRules() } : null;
}

/** @type {() => { content: Content, notice: Notice | null }} */
export function spreadsheetPanel() {
  const now = spreadsheet.get();
  if (!now.open) return { content: null, notice: null };
  const answer = read(request(now));
  const fault = answer.failure?.faults[0];
  const content = h(
    "section",
    { class: "panel", id: "history-spreadsheet", tabindex: -1 },
    h("h3", {}, "Add a spreadsheet"),
    spreadsheetForm(Boolean(fault?.detail.includes("--"))),
    fault && refusal(fault),
    answered(answer, reading),
    h("div", { class: "buttons" }, button("Cancel", closeSpreadsheet)),
  );
  return { content, notice: fault ? null : failureNotice(answer.failure) };
}

/** @type {(fault: import("../shared/api.js").Fault) => Content} */
function refusal({ code, detail, params }) {
  const text = FIELDS_FOR_FLAGS.reduce((said, [flag, field]) => said.replaceAll(flag, field), detail);
  const heading = detail.includes("--ignore") && params?.heading;
  const setAside = () =>
    spreadsheet.dispatch((old) => ({ ...old, ignore: [...headingsIn(old.ignore), heading].join(", ") }));
  return h(
    "div",
    { class: "trouble", role: "alert" },
    h("p", {}, text, code === "too_many" && " Give it a few years at a time."),
    Boolean(heading) && button(["Set “", named(String(heading)), "” aside"], setAside),
  );
}

/** @type {(reply: Api["SpreadsheetReply"]) => Content} */
function reading(reply) {
  const games = gamesRead.get(reply) ?? reply.sheets.map((sheet) => gameOf(sheet, tableRules()));
  gamesRead.set(reply, games);
  const { match, failure } = account(games);
  const open = games.filter((game) => resultsOf(game)?.length === 0).length;
  const roles = games.some(({ date }) => date) ? ROLES : { ...ROLES, date: "Not kept, since a date needs its year" };
  const column = (/** @type {Api["ReadColumn"]} */ { heading, read_as }) =>
    h("li", {}, h("b", {}, named(heading || "No heading")), `: ${roles[read_as] ?? titled(read_as)}`);
  const aside = (/** @type {Api["SetAside"]} */ { line, text }) => h("li", {}, `Line ${line}: `, named(text));
  const sample = games.length > 3 ? [games[0], ...games.slice(-2)] : games;
  return h(
    "div",
    { class: "stack", id: "history-reading" },
    h("h3", {}, `It was read as ${counted(games.length, "game")}`),
    h(
      "p",
      { class: "hint" },
      `Under these rules: ${rulesSpelledOut(tableRules())}.`,
      open > 0 && ` Not finished: ${open}.`,
    ),
    h("ul", {}, reply.columns.map(column)),
    reply.set_aside.length > 0 && [
      h("b", {}, `Set aside: ${counted(reply.set_aside.length, "line")}`),
      h("ul", {}, reply.set_aside.slice(0, LINES_AT_MOST).map(aside)),
    ],
    games.length > sample.length && h("b", {}, "The first game, and the last two"),
    h(
      "ul",
      { class: "history-sample" },
      sample.map((game) => h("li", {}, gameInBrief(game))),
    ),
    slips(games),
    match && standings(match),
    failure && h("p", { class: "fault" }, failure.message),
    addButtons(games),
  );
}

/** The first few of the API's doubts, such as a written total that is not the sum. @type {(games: Game[]) => Content} */
function slips(games) {
  const doubted = games.filter(isWarnedOf);
  const told = askAbout.map((ask, at) => {
    const warnings = ask(doubted[at] ? gameRequest(doubted[at]) : null).reply?.warnings ?? [];
    return warnings.slice(0, 1).map(({ detail }) => h("p", {}, `Game ${games.indexOf(doubted[at]) + 1}: ${detail}`));
  });
  const title = `A likely slip is in ${counted(doubted.length, "game")}. Each round's own points are what count.`;
  return doubted.length > 0 && h("div", { class: "doubt" }, h("b", {}, title), told);
}
