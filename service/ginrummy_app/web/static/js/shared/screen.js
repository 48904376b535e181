// What the shell needs of a screen, and going from one to another.

/** @import { Content } from "./dom.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Rules } from "./rules.js" */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {() => { content: Content, notices?: (Notice | null | undefined | false)[] }} draw From the state alone.
 * @property {(fragment: string) => void} [enter] Called when the address comes to name this screen.
 * @property {() => { rules: Rules, set: (rules: Rules) => void } | null} [ownRules] In place of the table's, here.
 * @property {() => string | false} [rulesNote] What a change of the table's rules would do to this screen.
 */

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;

/** @type {MouseEvent | null} */
let lastTap = null;
/** @type {MouseEvent | null} */
let guarded = null;

/** Call when a tap puts something else under the finger: the second half of a double tap is then dropped. */
export function ignoreSecondTap() {
  guarded = lastTap;
}

/** @param {"hand" | "round" | "pad" | "play"} name */
export function goTo(name) {
  ignoreSecondTap();
  location.hash = name;
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  if (tap.detail === 0) return; // From the keyboard.
  const near = guarded && Math.hypot(tap.clientX - guarded.clientX, tap.clientY - guarded.clientY) < FINGER_PX;
  if (guarded && near && tap.timeStamp - guarded.timeStamp < DOUBLE_TAP_MS) {
    tap.preventDefault();
    tap.stopPropagation();
  } else lastTap = tap;
}

addEventListener("click", screenTap, { capture: true });
addEventListener("keydown", () => {
  lastTap = null;
});
