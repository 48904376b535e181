// Playing by the keyboard, wherever on the page the focus is.

/** @import { Turn } from "./turn.js" */

/** @type {(event: KeyboardEvent, turn: Turn) => void} */
export function shortcut(event, { moves, play, toggleHint, putBack }) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  moveAlongHand(event);
  // A key that is held down must not play the next turn too.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat) return;
  const key = event.key.toLowerCase();
  if (key === "h") toggleHint();
  else if (key === "escape") putBack();
  else play({ d: moves.draw, t: moves.take, p: moves.pass, k: moves.out }[key]);
}

/** From outside the hand, an arrow goes to one end of it. @param {KeyboardEvent} event */
function moveAlongHand(event) {
  const cards = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#play-hand button"))];
  const at = cards.indexOf(/** @type {HTMLElement} */ (event.target));
  const to = { ArrowLeft: Math.max(at, 0) - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cards.at(to % cards.length)?.focus();
}
