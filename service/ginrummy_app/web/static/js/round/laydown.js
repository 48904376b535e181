// How the knocker really laid down: one of the lay-downs that change the result, or any melds typed.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { answered } from "../shared/answer.js";
import { meldChips } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { inBrief } from "../shared/showdown.js";
import { NONE } from "./answers.js";
import { laidField, meldsAsText } from "./laid.js";
import { inShort } from "./ruling.js";
import { store } from "./state.js";

/** @param {string} melds */
const declare = (melds) => store.dispatch(set, { melds });

/** @param {Pick<Api["Result"], "knocker">} result */
const asText = ({ knocker }) => meldsAsText(knocker) || NONE;

/** @param {Answers} answers */
export function laydownPanel({ entry, assumed, ruled }) {
  const typed = entry.melds.trim();
  const others = assumed.last?.ruling.other_laydowns ?? [];

  /** @type {(result: Api["Result"], text: string) => Content} */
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
    label: "The knocker's melds, as laid",
    fault: faultAt(ruled.failure, "/knocker/melds"),
    hint: typed && ruled.reply && inShort(ruled.reply),
    value: entry.melds,
    onChange: declare,
  };
  /** @param {Api["DisputeReply"]} reply */
  const choices = ({ ruling }) => [
    choice(ruling, ""),
    ruling.other_laydowns.map((other) => choice(other, asText(other))),
  ];
  return declarationsPanel(
    { id: "laydown", title: "How did the knocker lay down?", inUse: others.length > 0 || typed !== "" },
    answered(assumed, choices),
    laidField(field, assumed.last ? meldsAsText(assumed.last.ruling.knocker) : ""),
  );
}

/**
 * It opens by itself, but only the user closes it: emptying a box must not take the box away.
 * @type {(panel: { id: string, title: string, inUse: boolean }, ...content: Content[]) => Content}
 */
export function declarationsPanel({ id, title, inUse }, ...content) {
  const open = inUse || document.getElementById(id)?.hasAttribute("open");
  return h("details", { class: "panel", id, open }, h("summary", {}, title), h("div", { class: "stack" }, content));
}
