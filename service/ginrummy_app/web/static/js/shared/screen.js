// What the shell needs of a screen, and going from one to another.

/** @import { Content } from "./dom.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Rules } from "./rules.js" */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {() => Drawing} draw From the state alone.
 * @property {(fragment: string) => void} [enter] Called when the address comes to name this screen.
 * @property {() => { rules: Rules, set: (rules: Rules) => void, note: string } | null} [ownRules] In place of the
 *   table's, here. The dialog shows `note`.
 * @property {() => Rules | null} [rulesInPlay] Those of the game on show, which the Rules button cannot change.
 * @property {() => string | false} [rulesNote] What a change of the table's rules would do to this screen.
 * @property {(event: KeyboardEvent) => void} [onKey] A key pressed anywhere but in a dialog.
 *
 * @typedef {object} Drawing
 * @property {Content} content
 * @property {(Notice | null | undefined | false)[]} [notices]
 * @property {boolean} [waiting] For a request that is not a `question`, which reports its own wait.
 */

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;

/** @type {MouseEvent | null} */
let lastTap = null;
/** @type {{ tap: MouseEvent, until: number } | null} */
let guarded = null;

/** Call when a tap puts something else under the finger: the second half of a double tap is then dropped. */
export function ignoreSecondTap(withinMs = DOUBLE_TAP_MS) {
  guarded = lastTap && { tap: lastTap, until: lastTap.timeStamp + withinMs };
}

/** @param {"hand" | "round" | "pad" | "history" | "play"} name */
export function goTo(name) {
  ignoreSecondTap();
  location.hash = name;
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  if (tap.detail === 0) return; // From the keyboard.
  if (guarded && tap.timeStamp < guarded.until && onOneSpot(tap, guarded.tap)) {
    tap.preventDefault();
    tap.stopPropagation();
    return;
  }
  lastTap = tap;
  guarded = null;
}

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
const onOneSpot = (first, second) =>
  Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) < FINGER_PX;

addEventListener("click", screenTap, { capture: true });
addEventListener("keydown", () => {
  lastTap = null;
});
