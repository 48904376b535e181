// The presets and options, as the API lists them. A choice of rules is `{preset, ...changes}`, as a request takes it.

import { ask } from "./api.js";
import { titled } from "./dom.js";

let catalog;

export function rulesCatalog() {
  catalog ??= ask("rules").catch((failure) => {
    catalog = undefined;
    throw failure;
  });
  return catalog;
}

/** Every rule's value under a choice. It only decides which fields to show: the API judges the choice itself. */
export async function rulesInFull({ preset, ...changes }) {
  const { presets, default: usual } = await rulesCatalog();
  return { ...(presets[preset] ?? presets[usual]).rules, ...changes };
}

export const needsUpcard = (rules) => rules.upcard_sets_limit || rules.spades_double;

export function rulesName({ preset, ...changes }) {
  const count = Object.keys(changes).length;
  return titled(String(preset ?? "standard")) + (count ? ` + ${count}` : "");
}

export function sameRules(first, second) {
  const [a, b] = [first, second].map((rules) =>
    JSON.stringify(Object.entries({ preset: "standard", ...rules }).sort()),
  );
  return a === b;
}
