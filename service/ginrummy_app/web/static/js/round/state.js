// What is entered on the Round screen.

/** @import { Rules } from "../shared/rules.js" */
import { createEntryStore } from "../shared/entry.js";

/**
 * @typedef {"knocker" | "defender"} Role
 * @typedef {typeof BLANK} Entry
 */

const BLANK = {
  knocker: "",
  defender: "",
  /** Whose cards the deck is picking. */
  picking: /** @type {Role} */ ("knocker"),
  /** These stay when a card changes. If they no longer fit, the API says which card is missing. */
  melds: "",
  defenderMelds: "",
  layoffs: "",
  /** The deadwood that each player said they had. */
  knockerCount: "",
  defenderCount: "",
  discard: "",
  upcard: "",
  claim: "",
  claimFor: "",
  /** A link's rules hold for this round alone: opening one must not rescore the game on the pad. */
  linkedRules: /** @type {Rules | null} */ (null),
  /** The link that this began as, if any. */
  opened: "",
  /** That link has no mark at its end, and its cards are as they came. */
  mayBeCut: false,
};

export const OTHER = /** @type {const} */ ({ knocker: "defender", defender: "knocker" });

export const store = createEntryStore("gin-rummy.round", BLANK, { version: 3 });

/** @type {(entry: Entry, role: Role, text: string, picking?: Role) => Entry} */
export const hold = (entry, role, text, picking = role) => ({ ...entry, [role]: text, picking, mayBeCut: false });
