// The question that comes before a change to the whole pad: an import, or a new evening.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { reveal } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { createStore } from "../shared/store.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Rules } from "../shared/rules.js" */
/** @import { Evening } from "./format.js" */
/** @import { View } from "./view.js" */
import { store } from "./state.js";
import { askToPersist, change, changeWithRules, pad, sayWithUndo } from "./storage.js";
import { forgetOtherTotals } from "./totals.js";

/** @typedef {(now: View) => { said: Content, answers: Content }} Question It is drawn afresh, as another tab may change the pad. */

const asked = createStore(/** @type {Question | null} */ (null));

/** @param {Question | null} question */
export function askFirst(question) {
  ignoreSecondTap();
  asked.dispatch(() => question);
  if (question) reveal("pad-asking");
}

/** @type {(now: View) => Content} */
export function openQuestion(now) {
  const question = asked.get()?.(now);
  if (!question) return null;
  const cancel = button("Cancel", () => askFirst(null));
  return h(
    "div",
    { class: "doubt", id: "pad-asking", tabindex: -1, role: "alert" },
    question.said,
    h("div", { class: "buttons" }, question.answers, cancel),
  );
}

/** Says whether it was done. @type {(label: string, action: (evening: Evening) => Evening, done: string, rules?: Rules) => boolean} */
export function changeEvening(label, action, done, rules) {
  askFirst(null);
  const step = rules ? changeWithRules(label, action, rules) : change(label, action);
  if (!step) return false;
  sayWithUndo(done, step);
  forgetOtherTotals(pad.get());
  askToPersist();
  store.dispatch(set, { open: "" });
  reveal("pad-top");
  return true;
}
