// Resigning the game. It cannot be taken back, so a page of its own first says what it would cost.

/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
import { button, heading } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { afterDraw } from "../shared/store.js";
import { RESIGN } from "./format.js";
import { makeMove } from "./host.js";
import { goBack, returnToTable, toTheTop, turnTo } from "./pages.js";
import { finalScore, whoWins } from "./words.js";

/** @type {(now: Answers) => Content} */
export function resignButton({ page, sheet }) {
  if (!sheet || sheet.finished || page.name === "again") return null;
  return button("Resign", () => turnTo({ name: "resign" }));
}

/** @type {(now: Answers) => Content} */
export function resigning({ game, sheet, sent, ifResigned }) {
  if (sheet?.finished) return asking(h("p", {}, "This game is already over."), button("Back", goBack));
  const resign = () => {
    makeMove(game, RESIGN);
    returnToTable();
    afterDraw(toTheTop);
  };
  return asking(
    h("p", { class: "notice" }, "This ends the game, and cannot be undone. Its reviews stay."),
    // Two lines either way, so that the buttons stay where they are when the answer comes.
    h(
      "p",
      {},
      ifResigned ? `${whoWins(ifResigned)}.` : "Adding it up…",
      h("br"),
      ifResigned ? finalScore(ifResigned) : "\u00A0",
    ),
    button("Play on", goBack, { class: "primary" }),
    // Only one move is saved at a time, so this one would replace a move that is still on its way.
    button("Resign the game", resign, { disabled: sent !== null }),
  );
}

/** @type {(...content: Content[]) => Content} */
const asking = (...content) => h("div", { id: "play-resign", class: "stack" }, heading("Resign?"), content);
