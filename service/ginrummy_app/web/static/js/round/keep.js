// Keeping a settled round: as a link, or as a row on the score pad. Both need the ruling on what is entered now.

/** @import { Answers } from "./answers.js" */
import { panel } from "../shared/answer.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { sendToPad } from "../shared/handoff.js";
import { say } from "../shared/notices.js";

/** @type {(answers: Answers, fragment: string) => import("../shared/dom.js").Content} */
export function keepPanel({ score: { reply }, round, rules }, fragment) {
  const link = reply ? new URL(fragment, location.href).href : "";
  const toPad = () =>
    reply &&
    sendToPad({ round, rules, ruling: { outcome: reply.outcome, winner: reply.winner, points: reply.points } });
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
