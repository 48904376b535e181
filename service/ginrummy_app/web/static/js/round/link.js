// A ruling as a link. Links that have been shared must open for ever: docs/stored-formats.md has the format.

/** @import { Rules } from "../shared/rules.js" */

/**
 * @typedef {Record<keyof typeof KEYS, string>} Texts
 * @typedef {{ texts: Texts, rules: Rules, mayBeCut: boolean }} Linked Version 1 has no mark at its end.
 */

const VERSION = "3";
const READABLE = ["1", "2", VERSION];
const RULE = "rule.";
const KEYS = {
  knocker: "knocker",
  defender: "defender",
  melds: "melds",
  defenderMelds: "defender_melds",
  layoffs: "layoffs",
  knockerCount: "knocker_count",
  defenderCount: "defender_count",
  discard: "discard",
  upcard: "upcard",
  claim: "claim",
  claimFor: "claim_for",
};
/** What a sentence or a chat program leaves stuck to the end of a link. */
const PUNCTUATION = /[.,;:!?)\]}>"'*_…”’»。\s]+$/;

const CUT_SHORT = "This link was cut short, so it cannot be opened. Ask for the whole of it.";
const UNKNOWN = "This link is damaged, or was made by a newer version of this page, so it cannot be opened.";

/** @type {(texts: Texts, rules: Rules) => string} */
export function writeLink(texts, rules) {
  const query = new URLSearchParams({ v: VERSION });
  for (const [name, key] of Object.entries(KEYS)) {
    const text = texts[/** @type {keyof Texts} */ (name)].trim();
    if (text) query.set(key, text);
  }
  for (const [name, value] of Object.entries(rules)) query.set(name === "preset" ? name : RULE + name, String(value));
  return `#round?${query}&end=1`;
}

/** The round in a fragment, or why it cannot be opened, or null if it holds none. @type {(fragment: string) => Linked | string | null} */
export function readLink(fragment) {
  if (!fragment.startsWith("#round?")) return null;
  const pairs = [...new URLSearchParams(fragment.slice("#round?".length))];
  const last = pairs.at(-1);
  if (last) last[1] = last[1].replace(PUNCTUATION, "");
  const query = new Map(pairs);
  const version = query.get("v");
  if (!version && pairs.length <= 1) return CUT_SHORT;
  if (!READABLE.includes(version ?? "")) return UNKNOWN;
  // Version 1 wrote no empty value, bar a hand not yet entered.
  const whole = version === "1" ? last?.[1] || last?.[0] === "defender" : query.has("end");
  if (!whole) return CUT_SHORT;

  const texts = Object.fromEntries(Object.entries(KEYS).map(([name, key]) => [name, query.get(key) ?? ""]));
  const changes = pairs
    .filter(([key]) => key.startsWith(RULE))
    .map(([key, text]) => [key.slice(RULE.length), typed(text)]);
  const rules = { ...(query.has("preset") && { preset: query.get("preset") }), ...Object.fromEntries(changes) };
  return { texts: /** @type {Texts} */ (texts), rules, mayBeCut: version === "1" };
}

/** @param {string} text */
const typed = (text) => (/^(true|false|0|[1-9][0-9]*)$/.test(text) ? JSON.parse(text) : text);
