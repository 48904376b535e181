// A choice of rules in full, for where "Classic + 1" would not tell two of them apart.

/** @import { Rules } from "./rules.js" */
import { catalog } from "./rules.js";
import { rulesName, titled } from "./words.js";

/** "Hand size: 7; Spades double: yes", or blank for a bare preset. @param {Rules} rules */
export function changedOptions({ preset, ...changes }) {
  const inWords = (/** @type {[string, unknown]} */ [name, value]) => {
    const label = catalog().reply?.options.find((option) => option.name === name)?.label ?? titled(name);
    return `${label}: ${typeof value === "boolean" ? (value ? "yes" : "no") : titled(String(value)).toLowerCase()}`;
  };
  return Object.entries(changes).map(inWords).join("; ");
}

/** "Classic; Undercut bonus: 15". @param {Rules} rules */
export const rulesSpelledOut = (rules) =>
  [rulesName({ preset: rules.preset }), changedOptions(rules)].filter(Boolean).join("; ");
