// The round that "Try an example" shows. At any hand size, the first cards of each hand make a knock with layoffs.

import { inListOrder } from "./cards.js";

const KNOCKER = ["7H", "8H", "9H", "KC", "KD", "KS", "AS", "10H", "2C", "5C"];
const GIN = ["7H", "8H", "9H", "KC", "KD", "KS", "10H", "KH", "JH", "QH"];
const DEFENDER = ["5H", "6H", "QC", "QD", "QS", "9S", "10S", "JH", "3D", "4D"];

/** The most that the knocker counts, with aces at 1. */
export const EXAMPLE_COUNT = 8;

/** The upcard leaves the knock limit at 10 and doubles nothing. @type {(size: number, ...hands: string[][]) => Record<"knocker" | "defender" | "upcard", string>} */
function dealt(size, ...hands) {
  const [knocker, defender] = hands.map((cards) => inListOrder(cards.slice(0, size)).join(" "));
  return { knocker, defender, upcard: "10D" };
}

/** @param {number} size */
export const example = (size) => dealt(size, KNOCKER, DEFENDER);

/** For rules under which that knock would be illegal. @param {number} size */
export const ginExample = (size) =>
  dealt(
    size,
    GIN,
    DEFENDER.map((card) => (GIN.includes(card) ? "2S" : card)),
  );
