// Undo and Redo. The steps are saved with the pad, so they mean the same after a reload and in every tab.

/** @import { Evening, Game, Stakes } from "./format.js" */
import { areStakes, isGame, isListOf, isText, same } from "./format.js";

/**
 * @typedef {object} Step How to get an evening back: keep its first `kept` games, and put `games` after them.
 * @property {string} id
 * @property {string} label What was done, to follow "Undo".
 * @property {number} kept
 * @property {Game[]} games
 * @property {Stakes} stakes
 *
 * @typedef {Evening & { undo: Step[], redo: Step[] }} History
 */

const DEPTH = 30;

/** Steps that are damaged are dropped: they are no reason to give up the pad. @type {(steps: any) => Step[]} */
export function readSteps(steps) {
  const isStep = (/** @type {any} */ step) =>
    isText(step?.label) &&
    Number.isInteger(step.kept) &&
    isListOf(step.games, isGame) &&
    step.kept >= (step.games.length ? 0 : 1) &&
    areStakes(step.stakes);
  return isListOf(steps, isStep) ? steps : [];
}

/** @type {(from: Evening, to: Evening, name: { id: string, label: string }) => Step} */
function stepBetween(from, { games, stakes }, { id, label }) {
  let kept = 0;
  while (kept < games.length && same(games[kept], from.games[kept])) kept++;
  return { id, label, kept, games: games.slice(kept), stakes };
}

/** @type {(evening: Evening, step: Step) => Evening} */
const taken = ({ games }, step) => ({ games: [...games.slice(0, step.kept), ...step.games], stakes: step.stakes });

/**
 * Changes that follow one another with the same id, such as the letters of a name, are one step.
 * @type {<H extends History>(pad: H, name: { id: string, label: string }, action: (evening: Evening) => Evening) => H}
 */
export function record(pad, name, action) {
  const { games, stakes } = action(pad);
  if (same([games, stakes], [pad.games, pad.stakes])) return pad;
  const last = pad.undo.at(-1);
  const [before, steps] = last?.id === name.id ? [taken(pad, last), pad.undo.slice(0, -1)] : [pad, pad.undo];
  const undo = [...steps, stepBetween({ games, stakes }, before, name)].slice(-DEPTH);
  return { ...pad, games, stakes, undo, redo: [] };
}

/**
 * Does nothing unless `id` is still the next step, so a button never does more than it said.
 * @type {<H extends History>(pad: H, way: "undo" | "redo", id: string) => H}
 */
export function travel(pad, way, id) {
  const step = pad[way].at(-1);
  if (step?.id !== id) return pad;
  const evening = taken(pad, step);
  const back = way === "undo" ? "redo" : "undo";
  return { ...pad, ...evening, [way]: pad[way].slice(0, -1), [back]: [...pad[back], stepBetween(evening, pad, step)] };
}

/** As if the last step had never been taken. @type {<H extends History>(pad: H, id: string) => H} */
export const retract = (pad, id) => ({ ...travel(pad, "undo", id), redo: [] });
