// The API's names, in a player's words.

/** @import { Rules } from "./rules.js" */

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

/** Whether a name fits a sixth of a phone's width. @param {string} name */
export const isShort = (name) => [...name].length <= 8;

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

/** The API's figures are exact text, so only the sign is touched. @param {string | number} figure */
export const withMinus = (figure) => String(figure).replace("-", "−");

/** @param {string | number} figure */
export const withSign = (figure) => (Number(figure) > 0 ? `+${figure}` : withMinus(figure));
