// Settle a round.

/** @import { Notice } from "../shared/notices.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { Answers } from "./answers.js" */
import { answered, panel, prompt, working } from "../shared/answer.js";
import { button, heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { EXAMPLE_COUNT, example, ginExample } from "../shared/example.js";
import { failureNotice } from "../shared/faults.js";
import { reveal } from "../shared/notices.js";
import { fullRules, handSize, tableRules } from "../shared/rules.js";
import { rulesSpelledOut } from "../shared/rules-words.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { followInAddress, linkNotice, linkTo, openAddress } from "./address.js";
import { answers } from "./answers.js";
import { CLAIM_IN_BRIEF, claimPanel } from "./claim.js";
import { declaredPanel } from "./declared.js";
import { FIELDS, form } from "./form.js";
import { keepPanel } from "./keep.js";
import { laydownPanel } from "./laydown.js";
import { inShort, ruling } from "./ruling.js";
import { store } from "./state.js";

/** @type {Screen} */
export const screen = {
  title: "Settle a round",
  enter: openAddress,
  ownRules() {
    const rules = store.get().linkedRules;
    const note = "These rules came with this round's link. A change is for this round alone: your table's rules stay.";
    return rules && { rules, note, set: (linkedRules) => store.dispatch(set, { linkedRules }) };
  },
  draw() {
    const now = answers();
    const link = linkTo(now);
    followInAddress(link);
    const content = h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "entry" },
        heading("Settle a round", store.buttons()),
        h("div", { class: "buttons" }, button("Try an example", showExample, { class: "primary" })),
        form(now),
      ),
      h("div", { class: "result", id: "round-answer", tabindex: -1 }, linkedRules(now), result(now, link)),
    );
    return { content, notices: [linkNotice(now), failureNotice(now.failure, FIELDS) ?? summary(now)] };
  },
};

/** Above the ruling, where a link opens: its reader has to see what the sender has changed. @param {Answers} answers */
function linkedRules({ entry: { linkedRules: rules } }) {
  if (!rules) return null;
  const useMine = button("Use my rules", () => store.dispatch(set, { linkedRules: null }), { class: "quiet" });
  return h(
    "div",
    { id: "round-rules", class: "notice" },
    h("p", {}, `This round uses the rules in its link (${rulesSpelledOut(rules)}).`),
    useMine,
  );
}

/** @type {(answers: Answers, link: string) => import("../shared/dom.js").Content} */
function result(now, link) {
  const { ready, size, ruled } = now;
  if (!ready) return prompt(`Pick ${size} cards for each player, as they were held before any layoffs.`);
  return [
    answered(ruled, ruling, "No ruling yet"),
    laydownPanel(now),
    declaredPanel(now),
    claimPanel(now),
    keepPanel(now, link),
    ruled.reply && panel("The working", working(ruled.reply.ruling.explanation)),
  ];
}

/** @type {(answers: Answers) => Notice | null} */
function summary({ ruled, dispute }) {
  if (ruled.waiting) return { text: "Working it out…", about: "round-answer" };
  // A phone's keyboard hides the verdict on a claim as it is typed.
  const claim = dispute.reply ? `. ${CLAIM_IN_BRIEF[dispute.reply.claims[0].verdict]}` : "";
  if (!ruled.reply) return null;
  const tone = ruled.reply.irregularities.length ? "warn" : "good";
  return { tone, text: inShort(ruled.reply) + claim, about: "round-verdict" };
}

function showExample() {
  const rules = fullRules(tableRules()); // A link's rules go with its cards.
  const size = handSize(rules);
  const mayKnock = !rules || (rules.knock_limit >= EXAMPLE_COUNT && rules.ace_value === 1);
  store.start(mayKnock ? { ...example(size), claim: "23" } : ginExample(size));
  ignoreSecondTap();
  reveal("round-answer");
}
