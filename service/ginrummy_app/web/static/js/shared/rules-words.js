// A choice of rules in full, for where "Classic + 1" would not tell two of them apart.

/** @import { Rules } from "./rules.js" */
import { changedOptions, rulesName } from "./words.js";

/** "Classic; Undercut bonus: 15". @param {Rules} rules */
export const rulesSpelledOut = (rules) =>
  [rulesName({ preset: rules.preset }), changedOptions(rules)].filter(Boolean).join("; ");
