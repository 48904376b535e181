// A game against the computer.

/** @import { Screen } from "../shared/screen.js" */
import { heading } from "../shared/controls.js";

/** @type {Screen} */
export const screen = {
  title: "Play",
  draw: () => ({ content: heading("Play") }),
};
