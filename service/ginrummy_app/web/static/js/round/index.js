// Settle a round.

/** @import { Notice } from "../shared/notices.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { Answers } from "./answers.js" */
import { answered, panel, prompt, working } from "../shared/answer.js";
import { button, heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { example } from "../shared/example.js";
import { failureNotice } from "../shared/faults.js";
import { reveal } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { followInAddress, linkNotice, linkTo, openAddress } from "./address.js";
import { answers } from "./answers.js";
import { claimPanel } from "./claim.js";
import { FIELDS, form } from "./form.js";
import { keepPanel } from "./keep.js";
import { laydownPanel } from "./laydown.js";
import { inBrief, ruling } from "./ruling.js";
import { store } from "./state.js";

/** @type {Screen} */
export const screen = {
  title: "Settle a round",
  enter: openAddress,
  ownRules() {
    const rules = store.get().linkedRules;
    return rules && { rules, set: (linkedRules) => store.dispatch(set, { linkedRules }) };
  },
  draw() {
    const now = answers();
    const link = linkTo(now);
    followInAddress(link);
    const useMine = button("Use my rules", () => store.dispatch(set, { linkedRules: null }), { class: "quiet" });
    const content = h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "entry" },
        heading("Settle a round", store.buttons()),
        now.entry.linkedRules && h("p", { class: "notice" }, "This round uses the rules in its link. ", useMine),
        h("div", { class: "buttons" }, button("Try an example", showExample, { class: "primary" })),
        form(now),
      ),
      h("div", { class: "result", id: "round-answer", tabindex: -1 }, result(now, link)),
    );
    return { content, notices: [linkNotice(now), failureNotice(now.failure, FIELDS) ?? summary(now)] };
  },
};

/** @type {(answers: Answers, link: string) => import("../shared/dom.js").Content} */
function result(now, link) {
  const { ready, size, score } = now;
  if (!ready) return prompt(`Pick ${size} cards for each player, as they were held before any layoffs.`);
  return [
    answered(score, ruling, "No ruling yet"),
    laydownPanel(now),
    claimPanel(now),
    keepPanel(now, link),
    score.reply && panel("The working", working(score.reply.explanation)),
  ];
}

/** @type {(answers: Answers) => Notice | null} */
function summary({ score }) {
  if (score.waiting) return { text: "Working it out…", about: "round-answer" };
  return score.reply && { tone: "good", text: inBrief(score.reply), about: "round-verdict" };
}

function showExample() {
  store.start({ ...example(answers().size), claim: "23" });
  ignoreSecondTap();
  reveal("round-answer");
}
