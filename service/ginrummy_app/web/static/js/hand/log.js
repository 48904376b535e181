// The moves that have been entered, and the one that the API refuses. None goes unless the player replaces or removes it.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Move } from "./state.js" */
import { folded } from "../shared/answer.js";
import { sentence } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { told } from "../shared/moves.js";
import { counted } from "../shared/words.js";
import { toThePlayer } from "./refusals.js";
import { isOutOfPlace, removeMove, store } from "./state.js";
import { askNext } from "./steps.js";

/** @type {(move: Move, seat: Move["player"]) => string} */
const inWords = (move, seat) => told(move.player === seat ? "You" : "They", [move]);

/** @param {number} index */
function remove(index) {
  store.dispatch(removeMove, index);
  askNext();
}

/** @type {(now: Answers) => Content} */
export function moveLog({ entry, round }) {
  const rows = entry.moves.map((move, index) => {
    const words = inWords(move, round.seat);
    return h(
      "li",
      { class: classes(index >= round.moves.length && "unplayed") },
      h("span", {}, sentence(words)),
      button("Remove", () => remove(index), { class: "quiet", "aria-label": `Remove move ${index + 1}: ${words}` }),
    );
  });
  return folded(
    "The moves so far",
    h("p", { class: "hint" }, "Remove a wrong move to be asked for it again. The later ones stay."),
    h("ol", { id: "hand-moves" }, rows),
  );
}

/** @type {(now: Answers, violation: Api["Violation"]) => Content} */
export function refusedMove({ entry, round: { seat }, over }, violation) {
  const later = entry.moves.length - violation.move - 1;
  const outOfPlace = isOutOfPlace(violation);
  const text = [
    `“${inWords(entry.moves[violation.move], seat)}”`,
    outOfPlace
      ? "That cannot come next. Remove it, or answer if a move is missing before it."
      : `That cannot be. ${toThePlayer(violation.detail, seat)}`,
    !outOfPlace && !over && "Your next answer replaces it.",
    later > 0 && `${counted(later, "later move")} will be kept.`,
  ];
  return h(
    "div",
    { id: "hand-refused" },
    h("p", { class: "fault", role: "alert" }, sentence(text.filter(Boolean).join(" "))),
    button("Remove it", () => remove(violation.move), { class: "quiet" }),
  );
}
