// Giving a spreadsheet: pasted or chosen, with the hints that its reading may need.

import { button, checkField, menuField, textArea, textField, VERBATIM } from "../shared/controls.js";
import { h } from "../shared/dom.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Spreadsheet } from "./state.js" */
import { set } from "../shared/entry.js";
import { say } from "../shared/notices.js";
import { createStore } from "../shared/store.js";
import { BLANK_SPREADSHEET, spreadsheet } from "./state.js";

// The API's limit.
const MOST_BYTES = 2 ** 20;
const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1257": "Baltic",
  macintosh: "Western European, from a Mac",
  shift_jis: "Japanese",
  gbk: "Chinese",
};
const DATE_ORDERS = [
  { value: "", label: "As the dates show" },
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
];

/** A chosen file that is not Unicode, until somebody says what it is. */
const foreign = createStore({ file: /** @type {File | null} */ (null), encoding: "" });

const put = (/** @type {Partial<Spreadsheet>} */ fields) => spreadsheet.dispatch(set, fields);

export function closeSpreadsheet() {
  foreign.dispatch(set, { file: null, encoding: "" });
  put(BLANK_SPREADSHEET);
}

/** A byte order mark outranks `encoding`. @type {(file: File, encoding: string) => Promise<string | null>} */
const textOf = (file, encoding) =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(typeof reader.result === "string" ? reader.result.replace(/\r\n?/g, "\n") : null);
    reader.readAsText(file, encoding);
  });

/** @type {(file: File, encoding?: string) => Promise<void>} */
async function open(file, encoding = "") {
  const refuse = (/** @type {string} */ text) => say({ tone: "bad", text });
  if (file.size > MOST_BYTES) return refuse("That file is over 1 MiB. Give it a few years at a time.");
  const text = await textOf(file, encoding || "utf-8");
  if (text === null) return refuse("That file could not be opened.");
  if (text.includes("\0"))
    return refuse("That file is not text. Copy its cells and paste them here, or save it as CSV.");
  const isReadable = !text.includes("\uFFFD");
  foreign.dispatch(set, { file: encoding || !isReadable ? file : null, encoding });
  put({ text: isReadable ? text : "" });
}

/** @param {Event} event */
async function onChosen({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.files?.[0]) await open(input.files[0]);
  input.value = ""; // Or the same file could not be chosen again.
}

/** @type {() => Content} */
function encodingField() {
  const { file, encoding } = foreign.get();
  const choices = Object.entries({ "": "Choose", ...ENCODINGS }).map(([value, label]) => ({ value, label }));
  return (
    file &&
    menuField({
      id: "history-encoding",
      label: "The file's alphabet",
      choices,
      value: encoding,
      onChange: (chosen) => open(file, chosen),
      fault: spreadsheet.get().text ? undefined : "The file does not say which it is in, and names could be misread.",
      hint: "Check that the names come out right.",
    })
  );
}

/** @type {(hasFault: boolean) => Content} */
export function spreadsheetForm(hasFault) {
  const now = spreadsheet.get();
  /** @template {keyof Spreadsheet} N @param {N} name @param {string} label */
  const field = (name, label) => ({
    id: `history-${name}`,
    label,
    value: now[name],
    onChange: (/** @type {Spreadsheet[N]} */ value) => put({ [name]: value }),
  });
  const hasHints = Boolean(now.players || now.ignore || now.dates || now.running);
  return [
    textArea(field("text", "Paste its cells, with the headings"), { ...VERBATIM, rows: 5, wrap: "off" }),
    h(
      "div",
      { class: "buttons" },
      button("Choose a CSV file", () => document.getElementById("history-file")?.click()),
      h("input", { id: "history-file", type: "file", hidden: true, onchange: onChosen }),
    ),
    encodingField(),
    h(
      "details",
      { open: hasFault || hasHints },
      h("summary", {}, "How to read it"),
      h(
        "div",
        { class: "stack" },
        textField(field("players", "Players"), { ...VERBATIM, placeholder: "their headings, with commas between" }),
        textField(field("ignore", "Set aside"), { ...VERBATIM, placeholder: "headings, with commas between" }),
        menuField({ ...field("dates", "Dates"), choices: DATE_ORDERS }),
        checkField({ ...field("running", "Running totals"), checked: now.running }),
      ),
    ),
  ];
}
