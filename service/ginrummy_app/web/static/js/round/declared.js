// What else was declared at the table: the defender's melds and layoffs, and what each player counted.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { sentence, written } from "../shared/cards.js";
import { button, numberField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { isNone, NONE } from "./answers.js";
import { FIELDS } from "./form.js";
import { laidField, meldsAsText } from "./laid.js";
import { declarationsPanel } from "./laydown.js";
import { inShort } from "./ruling.js";
import { store } from "./state.js";

const NAMES = /** @type {const} */ (["defenderMelds", "layoffs", "knockerCount", "defenderCount"]);

/** @param {Answers} answers */
export function declaredPanel({ entry, ruled }) {
  /** @type {(name: (typeof NAMES)[number], pointer: keyof typeof FIELDS, label: string) => Parameters<typeof laidField>[0]} */
  const field = (name, pointer, label) => ({
    id: FIELDS[pointer],
    label,
    fault: faultAt(ruled.failure, pointer),
    value: entry[name],
    onChange: (text) => store.dispatch(set, { [name]: text }),
  });
  const defender = ruled.last?.ruling.defender;
  const inUse = NAMES.some((name) => entry[name].trim());
  return declarationsPanel(
    { id: "declared", title: "A wrong layoff, meld or count?", inUse },
    h(
      "p",
      { class: "hint" },
      `These start as the best play. Change them to what was laid, right or wrong, or to “${NONE}”.`,
    ),
    laidField(field("layoffs", "/defender/layoffs", "Cards that the defender laid off"), laidOff(defender).join(" ")),
    entry.layoffs.trim() && ruled.reply && missedLayoffs(entry.layoffs, ruled.reply),
    laidField(field("defenderMelds", "/defender/melds", "The defender's melds"), defender ? meldsAsText(defender) : ""),
    h(
      "div",
      { class: "fields" },
      numberField(field("knockerCount", "/knocker/deadwood", "The knocker counted")),
      numberField(field("defenderCount", "/defender/deadwood", "The defender counted")),
    ),
    h("p", { class: "hint", id: "declared-result" }, inUse && ruled.reply && inShort(ruled.reply)),
  );
}

/** @param {Api["Result"]["defender"]} [defender] */
const laidOff = (defender) => defender?.layoffs?.map(({ card }) => card) ?? [];

/** Whoever types only the layoff in dispute may not mean that it was the only one. @type {(typed: string, reply: Api["DisputeReply"]) => Content} */
function missedLayoffs(typed, { ruling: { defender, best_defense } }) {
  const missed = laidOff(best_defense?.defender).filter((card) => defender.unmatched?.includes(card));
  if (!missed.length || isNone(typed)) return null;
  const add = () => store.dispatch(set, { layoffs: [typed.trim(), ...missed].join(" ") });
  return h(
    "div",
    { id: "missed-layoffs", class: "doubt" },
    h("p", {}, sentence(`Counted against the defender, unless laid off too: ${missed.map(written).join(" ")}.`)),
    button("Lay off too", add),
  );
}
