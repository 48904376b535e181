// Keeping the pad: as a file, as CSV and in this browser; and filing its games for another evening.

import { panel } from "../shared/answer.js";
import { button } from "../shared/controls.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Question } from "./asking.js" */
/** @import { Evening } from "./format.js" */
/** @import { View } from "./view.js" */
import { today } from "../shared/days.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { askFirst, changeEvening, openQuestion } from "./asking.js";
import { eveningAsCsv } from "./csv.js";
import { mustFinishEdit } from "./entering.js";
import { hasBegun, latest, played, startEvening } from "./evening.js";
import { newId, VERSION } from "./format.js";
import { importFile } from "./importing.js";
import { chosenRules } from "./requests.js";
import { isPersistent, pad, storageState } from "./storage.js";

/** @type {(name: string, type: string, text: string) => void} */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} extension */
const fileName = (extension) => `gin-rummy-${today()}.${extension}`;

/** The pad with its history. A game that has not begun follows the table's rules, so they are written into it. */
export function exportFile() {
  const { games, stakes, waiting, history } = pad.get();
  const withRules = games.map((game) => ({ ...game, rules: chosenRules(game) }));
  const text = JSON.stringify({ version: VERSION, games: withRules, stakes, waiting, history });
  download(fileName("json"), "application/json", `${text}\n`);
}

export const chooseFile = () => document.getElementById("pad-file")?.click();

/** @type {() => Content} */
export const importButton = () => [
  button("Import a file", chooseFile),
  h("input", {
    id: "pad-file",
    type: "file",
    hidden: true,
    accept: ".json,.txt,application/json,text/plain",
    onchange: importFile,
  }),
];

/** @param {boolean} playOn */
function endEvening(playOn) {
  if (mustFinishEdit()) return;
  const next = { id: newId(), date: today(), playOn };
  const isFiled = changeEvening("the new evening", (old) => startEvening(old, next), "The games are in History.");
  if (!isFiled || !isPersistent() || !storageState().saved) exportFile();
}

/** @type {Question} */
function newEvening({ evening, allTotals }) {
  const games = played(evening);
  const isOpen = hasBegun(latest(evening)) && !allTotals.at(-1)?.reply?.finished;
  const said = [
    `This clears the pad, and files its ${counted(games.length, "game")} in History.`,
    isOpen &&
      `${games.length > 1 ? "The last" : "It"} is not over. To go on with it another evening, leave it on the pad.`,
    !isPersistent() && "This browser may clear what it keeps, so the history is also saved as a file.",
  ];
  return {
    said: said.map((text) => text && h("p", {}, text)),
    answers: [
      button("File the games", () => endEvening(false), { class: !isOpen && "primary" }),
      isOpen && games.length > 1 && button("File all but the last", () => endEvening(true)),
    ],
  };
}

/** @type {(now: View) => Content} */
export function filesPanel(now) {
  const { evening, allTotals, tally } = now;
  const empty = !played(evening).length;
  const sheets = allTotals.flatMap(({ reply }) => reply ?? []);
  const upToDate = sheets.length === allTotals.length && (tally.reply || !tally.asked);
  const exportCsv = () => download(fileName("csv"), "text/csv", eveningAsCsv(sheets, tally.reply));
  return panel(
    "Keep it",
    h(
      "div",
      { class: "buttons" },
      button("Export a file", exportFile, { disabled: empty && !evening.history.length }),
      importButton(),
      button("Export CSV", exportCsv, { disabled: empty || !upToDate }),
      button("New evening", () => askFirst(newEvening), { disabled: empty }),
    ),
    openQuestion(now),
    h(
      "p",
      { class: "hint" },
      isPersistent()
        ? "The pad is kept only in this browser, which has agreed not to clear it by itself."
        : "The pad is kept only in this browser, which may clear it: Safari does after seven days without a visit. Export a file to be sure of it.",
    ),
    h(
      "p",
      { class: "hint" },
      "Added to an iPhone's home screen, the page starts with an empty pad of its own. To take this one along, export a file here, then import it there.",
    ),
  );
}
