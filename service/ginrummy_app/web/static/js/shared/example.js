// The round that "Try an example" shows. At any hand size, the first cards of each hand make a knock with layoffs.

import { inListOrder } from "./cards.js";

const KNOCKER = ["7H", "8H", "9H", "KC", "KD", "KS", "AS", "10H", "2C", "5C"];
const DEFENDER = ["5H", "6H", "QC", "QD", "QS", "9S", "10S", "JH", "3D", "4D"];

/** The upcard leaves the knock limit at 10 and doubles nothing. @param {number} size */
export function example(size) {
  const [knocker, defender] = [KNOCKER, DEFENDER].map((cards) => inListOrder(cards.slice(0, size)).join(" "));
  return { knocker, defender, upcard: "10D" };
}
