// What else was declared at the table: the defender's melds and layoffs, and what each player counted.

/** @import { Answers } from "./answers.js" */
import { numberField, textField, VERBATIM } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { NONE } from "./answers.js";
import { FIELDS } from "./form.js";
import { declarationsPanel } from "./laydown.js";
import { inShort } from "./ruling.js";
import { store } from "./state.js";

const NAMES = /** @type {const} */ (["defenderMelds", "layoffs", "knockerCount", "defenderCount"]);

/** @param {Answers} answers */
export function declaredPanel({ entry, ruled }) {
  /** @type {(name: (typeof NAMES)[number], pointer: keyof typeof FIELDS, label: string) => Parameters<typeof textField>[0]} */
  const field = (name, pointer, label) => ({
    id: FIELDS[pointer],
    label,
    fault: faultAt(ruled.failure, pointer),
    value: entry[name],
    onChange: (text) => store.dispatch(set, { [name]: text }),
  });
  const inUse = NAMES.some((name) => entry[name].trim());
  return declarationsPanel(
    { id: "declared", title: "A wrong layoff, meld or count?", inUse },
    h("p", { class: "hint" }, `Give what was laid or said, right or wrong, or “${NONE}”. A blank is the best play.`),
    textField(field("layoffs", "/defender/layoffs", "Cards that the defender laid off"), {
      ...VERBATIM,
      placeholder: "6h jh",
    }),
    textField(field("defenderMelds", "/defender/melds", "The defender's melds, with a comma between melds"), {
      ...VERBATIM,
      placeholder: "qc qd qs",
    }),
    h(
      "div",
      { class: "fields" },
      numberField(field("knockerCount", "/knocker/deadwood", "The knocker counted")),
      numberField(field("defenderCount", "/defender/deadwood", "The defender counted")),
    ),
    h("p", { class: "hint", id: "declared-result" }, inUse && ruled.reply && inShort(ruled.reply)),
  );
}
