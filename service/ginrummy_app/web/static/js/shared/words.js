// The API's names, in a player's words.

/** @import { Rules } from "./rules.js" */
import { catalog } from "./rules.js";

/** @type {Record<string, string>} */
const NAMES = {
  big_gin: "big gin",
  dead: "dead hand",
  eaai: "EAAI",
  high_low: "high or low",
  illegal_knock: "illegal knock",
  non_dealer: "non-dealer",
};

/** "big_gin" as "Big gin". @param {string} name */
export function titled(name) {
  const words = Object.hasOwn(NAMES, name) ? NAMES[name] : name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "Oklahoma + 1". @param {Rules} rules */
export function rulesName({ preset, ...changes }) {
  const count = Object.keys(changes).length;
  return titled(String(preset ?? "standard")) + (count ? ` + ${count}` : "");
}

/** "Hand size: 7; Spades double: yes", or blank for a bare preset. @param {Rules} rules */
export function changedOptions({ preset, ...changes }) {
  const inWords = (/** @type {[string, unknown]} */ [name, value]) => {
    const label = catalog().reply?.options.find((option) => option.name === name)?.label ?? titled(name);
    return `${label}: ${typeof value === "boolean" ? (value ? "yes" : "no") : titled(String(value)).toLowerCase()}`;
  };
  return Object.entries(changes).map(inWords).join("; ");
}

/** "1 point", "2 points". @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Only what is sure reads 100% or 0%: an estimate is never rounded to either. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 100 && chance < 1) return ">99%";
  if (rounded === 0 && chance > 0) return "<1%";
  return `${rounded}%`;
}

/** An estimate to one place, with its sign. @param {number} points */
export function signed(points) {
  const size = Math.abs(points).toFixed(1);
  return size === "0.0" ? size : (points < 0 ? "−" : "+") + size;
}
