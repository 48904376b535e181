// A table with a row for each person: the evening's tally, and History's standings and streaks.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
import { classes, h } from "../shared/dom.js";
import { isShort } from "../shared/words.js";

/** @type {(label: string, headings: string[], people: Api["MatchPlayer"][], cellsOf: (person: Api["MatchPlayer"]) => Content[]) => Content} */
export function peopleTable(label, headings, people, cellsOf) {
  const row = (/** @type {Content[]} */ [first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  const head = h(
    "tr",
    {},
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const kind = classes("pad-standings", !people.every(({ name }) => isShort(name)) && "long-names");
  return h(
    "div",
    { class: "pad-scroll", role: "group", "aria-label": label, tabindex: 0 },
    h("table", { class: kind }, h("thead", {}, head), h("tbody", {}, people.map(cellsOf).map(row))),
  );
}
