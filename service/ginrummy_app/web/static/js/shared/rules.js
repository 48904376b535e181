// The table's rules, which every screen and tab shares, and the presets and options as the API lists them.

/** @import { Api } from "./api.js" */
import { question } from "./question.js";
import { createSharedStore, isObject, parsed, readText, writeText } from "./saved.js";

/** @typedef {Api["RulesRequest"]} Rules A choice of rules: `{preset, ...changes}`, as a request takes it. */

const KEY = "gin-rummy.rules";
const VERSION = 1;

/** @type {(rules: Rules) => string} */
const write = (rules) => JSON.stringify({ version: VERSION, rules });

/** @type {(text: string | null) => Rules | null} */
function rulesIn(text) {
  const stored = parsed(text);
  return stored?.version === VERSION && isObject(stored.rules) ? stored.rules : null;
}

/** A version 1 pad holds the table's rules. Its slots are numbered from 2 with no gaps, and the last is current. */
function adoptRulesOfOldPad() {
  let text = readText("gin-rummy.pad");
  for (let slot = 2; readText(`gin-rummy.pad.${slot}`) !== null; slot++) text = readText(`gin-rummy.pad.${slot}`);
  const rules = rulesIn(text);
  if (rules) writeText(KEY, write(rules));
  return rules;
}

const store = createSharedStore({
  key: KEY,
  read: (text) => (text === null ? adoptRulesOfOldPad() : rulesIn(text)) ?? {},
  write,
});
const listing = question("rules");

export const tableRules = store.get;

/** @param {Rules} rules */
export function setTableRules(rules) {
  store.dispatch((old) => (sameRules(old, rules) ? old : rules));
}

/** The answer of /v1/rules. */
export const catalog = () => listing(undefined);

/**
 * Every rule's value under a choice, or null until the list has come. It only decides what to show: the API judges.
 * @param {Rules} rules
 * @returns {Api["RuleSet"] | null}
 */
export function fullRules({ preset, ...changes }) {
  const listed = catalog().reply;
  if (!listed) return null;
  return { ...listed.presets[presetNamed(preset, listed)].rules, ...changes };
}

/** The API takes a preset's name in any case. @type {(preset: unknown) => string} */
const spelled = (preset) =>
  String(preset ?? "standard")
    .trim()
    .toLowerCase();

/** As it is listed, or else the default. @type {(preset: unknown, listed: Api["RulesReply"]) => string} */
export const presetNamed = (preset, listed) =>
  Object.hasOwn(listed.presets, spelled(preset)) ? spelled(preset) : listed.default;

/** @type {(rules: Api["RuleSet"] | null) => boolean} */
export const needsUpcard = (rules) => Boolean(rules?.upcard_sets_limit || rules?.spades_double);

/** @type {(rules: Api["RuleSet"] | null) => number} */
export const handSize = (rules) => (rules && Number.isInteger(rules.hand_size) ? rules.hand_size : 10);

/** @type {(first: Rules, second: Rules) => boolean} */
export function sameRules(first, second) {
  const [a, b] = [first, second].map((rules) =>
    JSON.stringify(Object.entries({ ...rules, preset: spelled(rules.preset) }).sort()),
  );
  return a === b;
}
