// Analyze a hand and advise on the move, for one position or through a whole round.

/** @import { Notice } from "../shared/notices.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { Answers } from "./answers.js" */
import { answered, prompt } from "../shared/answer.js";
import { asFailure, ask } from "../shared/api.js";
import { inListOrder } from "../shared/cards.js";
import { button, heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { example } from "../shared/example.js";
import { failureNotice } from "../shared/faults.js";
import { moveName } from "../shared/moves.js";
import { reveal, say } from "../shared/notices.js";
import { tableRules } from "../shared/rules.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { createStore } from "../shared/store.js";
import { handAnalysis, helpingCards, standing } from "./analysis.js";
import { answers } from "./answers.js";
import { coaching, opponentRead } from "./coach.js";
import { ending, scoreNotice } from "./ending.js";
import { FIELDS, form } from "./form.js";
import { store } from "./state.js";
import { followFromDeal } from "./steps.js";

const dealing = createStore(false);

/** @type {Screen} */
export const screen = {
  title: "Analyze a hand",
  rulesNote: () =>
    store.get().moves.length > 0 && "The round that is being followed on Hand is judged again under these.",
  draw() {
    const now = answers();
    const starts = [
      button("Follow a round", () => followFromDeal({ text: now.entry.text, upcard: now.start.upcard }), {
        class: "primary",
      }),
      button("Try an example", () => showExample(now.start.size)),
      button(dealing.get() ? "Dealing…" : "Deal me a hand", deal),
    ];
    const content = h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "entry" },
        heading(now.following ? "Follow a round" : "Analyze a hand", store.buttons()),
        !now.following && h("div", { class: "buttons", id: "hand-starts" }, starts),
        form(now),
      ),
      h("div", { class: "result", id: "hand-answer", tabindex: -1 }, result(now)),
    );
    return { content, notices: [failureNotice(now.failure, FIELDS) ?? scoreNotice(now) ?? summary(now)] };
  },
};

/** @param {Answers} now */
function result(now) {
  const { following, state, table, deciding, analysis, draws, advice } = now;
  const { size, marks } = now.start;
  if (state && now.over) return ending(now, state);
  if (!table && following)
    return prompt("Answer as the round goes. Each of your turns gets advice, and the end a review.");
  if (!table) return prompt(`Pick ${size} cards to see the best melds, or ${size + 1} for advice on the discard.`);
  const watched = following || marks.some(({ place }) => place !== "pile");
  return [
    deciding && answered(advice, (reply) => coaching(reply, now)),
    answered(analysis, (reply) => handAnalysis(reply, table.pile, advice.reply?.options[0].card)),
    advice.reply && opponentRead(advice.reply, watched),
    !analysis.waiting && answered(draws, (reply) => helpingCards(reply, deciding)),
  ];
}

/** @type {(answers: Answers) => Notice | null} */
function summary({ following, table, deciding, analysis, advice }) {
  if (following && !(table && deciding)) return null;
  if (analysis.waiting || (deciding && advice.waiting)) return { text: "Working it out…", about: "hand-answer" };
  if (!analysis.reply) return null;
  const count = `${analysis.reply.deadwood} deadwood.`;
  if (!deciding || !advice.reply)
    return { tone: "good", text: `${standing(analysis.reply)}: ${count}`, about: "hand-verdict" };
  return { tone: "good", text: `Advice: ${moveName(advice.reply.options[0])}`, about: "hand-advice" };
}

/** @param {Parameters<typeof store.start>[0]} fields */
function show(fields) {
  store.start(fields);
  ignoreSecondTap();
  reveal("hand-answer");
}

/** @param {number} size */
function showExample(size) {
  const { knocker, upcard } = example(size);
  show({ text: knocker, upcard, faceUp: "6H" });
}

async function deal() {
  if (dealing.get()) return;
  dealing.dispatch(() => true);
  const before = JSON.stringify(store.get());
  try {
    const { non_dealer_hand, first_upcard, rules } = await ask("deal", { rules: tableRules() });
    if (JSON.stringify(store.get()) !== before) return; // Something was entered meanwhile, and that stands.
    const turnedUp = non_dealer_hand.length === rules.hand_size;
    show({
      text: inListOrder(non_dealer_hand).join(" "),
      upcard: first_upcard,
      faceUp: turnedUp ? first_upcard : "",
      offer: "non_dealer",
    });
  } catch (error) {
    say({ tone: "bad", text: asFailure(error).message, action: { label: "Try again", run: deal } });
  } finally {
    dealing.dispatch(() => false);
  }
}
