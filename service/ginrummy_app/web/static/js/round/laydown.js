// How the knocker really laid down: one of the lay-downs that change the result, or any melds typed.

/** @import { Api } from "../shared/api.js" */
/** @import { Answers } from "./answers.js" */
import { answered } from "../shared/answer.js";
import { meldChips } from "../shared/cards.js";
import { textField, VERBATIM } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { inBrief } from "../shared/showdown.js";
import { NO_MELDS } from "./answers.js";
import { store } from "./state.js";

/** @param {string} melds */
const declare = (melds) => store.dispatch(set, { melds });

/** @param {Pick<Api["Result"], "knocker">} result */
const asText = ({ knocker }) => knocker.melds?.map((meld) => meld.cards.join(" ")).join(", ") || NO_MELDS;

/** @param {Answers} answers */
export function laydownPanel({ entry, assumed, score }) {
  const typed = entry.melds.trim();
  const others = assumed.last?.other_laydowns ?? [];

  /** @type {(result: Api["Result"], text: string) => import("../shared/dom.js").Content} */
  const choice = (result, text) =>
    h(
      "label",
      { class: "check choice" },
      h("input", { type: "radio", name: "laydown", checked: text === typed, onchange: () => declare(text) }),
      h(
        "span",
        {},
        meldChips(result.knocker.melds ?? []),
        h("span", { class: "hint" }, inBrief(result), !text && " (assumed)"),
      ),
    );

  const field = {
    id: "laydown-text",
    label: "Melds as laid, with a comma between melds",
    fault: faultAt(score.failure, "/knocker/melds"),
    hint: typed && score.reply && inBrief(score.reply),
    value: entry.melds,
    onChange: declare,
  };
  // It opens by itself, but only the user closes it: emptying the box must not take the box away.
  const open = others.length > 0 || typed !== "" || document.getElementById("laydown")?.hasAttribute("open");
  return h(
    "details",
    { class: "panel", id: "laydown", open },
    h("summary", {}, "How did the knocker lay down?"),
    h(
      "div",
      { class: "stack" },
      answered(assumed, (best) => [choice(best, ""), best.other_laydowns.map((other) => choice(other, asText(other)))]),
      textField(field, { ...VERBATIM, placeholder: "7h 8h 9h, kc kd ks" }),
    ),
  );
}
