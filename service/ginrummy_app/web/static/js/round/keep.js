// Keeping a settled round: as a link, or as a row on the score pad. Both need the ruling on what is entered now.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Settled } from "../shared/handoff.js" */
/** @import { Answers } from "./answers.js" */
import { panel } from "../shared/answer.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { sendToPad } from "../shared/handoff.js";
import { say } from "../shared/notices.js";

/**
 * A score sheet takes no false meld, wrong layoff or miscount, so what was declared goes to it as it was ruled.
 * @type {(round: Settled["round"], ruling: Api["DisputeReply"]["ruling"]) => Settled["round"]}
 */
function mended({ knocker, defender, first_upcard }, ruling) {
  return {
    knocker: {
      hand: knocker.hand,
      melds: knocker.melds && ruling.knocker.melds,
      discard: knocker.melds ? (ruling.knocker.discard ?? undefined) : knocker.discard,
    },
    defender: {
      hand: defender.hand,
      melds: defender.melds && ruling.defender.melds,
      layoffs: defender.layoffs && ruling.defender.layoffs?.map(({ card }) => ({ card })),
    },
    first_upcard,
  };
}

/** @type {(answers: Answers, fragment: string) => Content} */
export function keepPanel({ ruled: { reply }, round, rules }, fragment) {
  const link = reply ? new URL(fragment, location.href).href : "";
  const toPad = () => {
    if (!reply) return;
    const { outcome, winner, points } = reply.ruling;
    sendToPad({ round: mended(round, reply.ruling), rules, ruling: { outcome, winner, points } });
  };
  return panel(
    "Keep it",
    h(
      "div",
      { class: "field" },
      h("label", { for: "round-link" }, "Link to this ruling"),
      h(
        "div",
        { class: "joined" },
        h("input", { id: "round-link", readonly: true, value: link, placeholder: "There is no ruling yet" }),
        button("Copy", () => copy(link), { disabled: !reply }),
      ),
    ),
    button("Add to the score pad", toPad, { class: "primary", disabled: !reply }),
  );
}

/** @param {string} link */
async function copy(link) {
  /** @type {HTMLInputElement} */ (document.getElementById("round-link")).select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP, but the older command still works there.
    copied = document.execCommand("copy");
  }
  say(
    copied
      ? { tone: "good", text: "The link is copied." }
      : { tone: "warn", text: "The link is selected: copy it by hand." },
  );
}
