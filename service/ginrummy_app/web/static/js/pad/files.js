// Keeping the pad: as a file, as CSV and in this browser; and clearing it for another evening.

/** @import { Content } from "../shared/dom.js" */
/** @import { Evening } from "./format.js" */
/** @import { View } from "./view.js" */
import { panel } from "../shared/answer.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { reveal, say } from "../shared/notices.js";
import { parsed } from "../shared/saved.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { createStore } from "../shared/store.js";
import { counted } from "../shared/words.js";
import { eveningAsCsv } from "./csv.js";
import { sayWithUndo } from "./entering.js";
import { addGames, gamesLacking, played, startEvening } from "./evening.js";
import { newId, readEvening, VERSION } from "./format.js";
import { showGame } from "./games.js";
import { store } from "./state.js";
import { askToPersist, change, isPersistent, pad } from "./storage.js";

// About what a browser will store.
const MOST_BYTES = 5_000_000;

/** What the players are being asked about: a file's evening, or a new one. */
const asking = createStore(/** @type {Evening | "new" | null} */ (null));

/** @param {Evening | "new" | null} subject */
function askAbout(subject) {
  ignoreSecondTap();
  asking.dispatch(() => subject);
  if (subject) reveal("pad-asking");
}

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

function exportFile() {
  const { games, stakes } = pad.get();
  download(fileName("json"), "application/json", `${JSON.stringify({ version: VERSION, games, stakes }, null, 2)}\n`);
}

/** @param {Event} event */
async function importFile(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  if (!file) return;
  const text = file.size <= MOST_BYTES ? await file.text().catch(() => null) : null;
  input.value = ""; // Or the same file could not be chosen again.
  const evening = readEvening(text);
  if (!evening) {
    const why =
      parsed(text)?.version > VERSION
        ? "is from a newer version of this page"
        : "is damaged, or is not an exported pad";
    say({ tone: "bad", text: `That file ${why}. Nothing has changed.` });
  } else if (played(pad.get()).length) askAbout(evening);
  else finish("the import", () => evening, "The file is on the pad.");
}

/** @type {(label: string, action: (evening: Evening) => Evening, done: string) => void} */
function finish(label, action, done) {
  askAbout(null);
  store.dispatch(set, { editing: null });
  sayWithUndo(done, change(label, action));
  askToPersist();
  showGame("");
}

/** @type {(now: View, subject: Evening | "new") => Content} */
function question({ evening }, subject) {
  const ours = counted(played(evening).length, "game");
  /** @type {(text: string, ...buttons: Content[]) => Content} */
  const ask = (text, ...buttons) =>
    h(
      "div",
      { class: "doubt", id: "pad-asking", tabindex: -1, role: "alert" },
      h("p", {}, text),
      h(
        "div",
        { class: "buttons" },
        buttons,
        button("Cancel", () => askAbout(null)),
      ),
    );
  if (subject === "new") {
    const clear = () => finish("the new evening", (old) => startEvening(old, newId()), "The pad is cleared.");
    return ask(
      `This clears the pad's ${ours}. Export a file first if you want to keep a copy.`,
      button("Clear the pad", clear),
    );
  }
  const lacking = gamesLacking(evening, subject).length;
  const add = () => finish("the import", (old) => addGames(old, subject, newId()), "The file's games are added.");
  return ask(
    `The pad has ${ours}. The file has ${counted(played(subject).length, "game")}, with ${lacking || "none"} that the pad lacks.`,
    lacking > 0 && button(`Add ${counted(lacking, "game")}`, add),
    button("Replace the pad", () => finish("the import", () => subject, "The file is on the pad.")),
  );
}

/** @type {(now: View) => Content} */
export function filesPanel(now) {
  const { evening, allTotals, tally } = now;
  const empty = !played(evening).length;
  const sheets = allTotals.flatMap(({ reply }) => reply ?? []);
  const upToDate = sheets.length === allTotals.length && (tally.reply || !tally.asked);
  const exportCsv = () => download(fileName("csv"), "text/csv", eveningAsCsv(sheets, tally.reply));
  const subject = asking.get();
  return panel(
    "Keep it",
    h(
      "div",
      { class: "buttons" },
      button("Export a file", exportFile, { disabled: empty }),
      button("Import a file", () => document.getElementById("pad-file")?.click()),
      button("Export CSV", exportCsv, { disabled: empty || !upToDate }),
      button("New evening", () => askAbout("new"), { disabled: empty }),
      h("input", {
        id: "pad-file",
        type: "file",
        hidden: true,
        accept: ".json,.txt,application/json,text/plain",
        onchange: importFile,
      }),
    ),
    subject && question(now, subject),
    h(
      "p",
      { class: "hint" },
      isPersistent()
        ? "The pad is kept only in this browser, which has agreed not to clear it by itself."
        : "The pad is kept only in this browser, which may clear it: Safari does after seven days without a visit. Export a file to be sure of it.",
    ),
  );
}
