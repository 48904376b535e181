// Keeping the pad: as a file, as CSV and in this browser; and clearing it for another evening.

/** @import { Content } from "../shared/dom.js" */
/** @import { Question } from "./asking.js" */
/** @import { View } from "./view.js" */
import { panel } from "../shared/answer.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { askFirst, changeEvening, openQuestion } from "./asking.js";
import { eveningAsCsv } from "./csv.js";
import { played, startEvening } from "./evening.js";
import { newId, VERSION } from "./format.js";
import { importFile } from "./importing.js";
import { rulesOf } from "./requests.js";
import { isPersistent, pad } from "./storage.js";

/** @type {(name: string, type: string, text: string) => void} */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} extension */
function fileName(extension) {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  return `gin-rummy-${day.join("-")}.${extension}`;
}

/** A game that has not begun follows the table's rules, so they are written into it. */
function exportFile() {
  const { games, stakes } = pad.get();
  const file = { version: VERSION, games: games.map((game) => ({ ...game, rules: rulesOf(game) })), stakes };
  download(fileName("json"), "application/json", `${JSON.stringify(file, null, 2)}\n`);
}

export const chooseFile = () => document.getElementById("pad-file")?.click();

/** @type {Question} */
function newEvening({ evening }) {
  const games = counted(played(evening).length, "game");
  const clear = () => changeEvening("the new evening", (old) => startEvening(old, newId()), "The pad is cleared.");
  return {
    said: h("p", {}, `This clears the pad's ${games}. Export a file first if you want to keep a copy.`),
    answers: button("Clear the pad", clear),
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
      button("Export a file", exportFile, { disabled: empty }),
      button("Import a file", chooseFile),
      button("Export CSV", exportCsv, { disabled: empty || !upToDate }),
      button("New evening", () => askFirst(newEvening), { disabled: empty }),
      h("input", {
        id: "pad-file",
        type: "file",
        hidden: true,
        accept: ".json,.txt,application/json,text/plain",
        onchange: importFile,
      }),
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
