// Undo and Redo. The steps are saved with the pad, so they mean the same after a reload and in every tab.

/** @import { Rules } from "../shared/rules.js" */
/** @import { Evening, Game, Stakes, Waiting } from "./format.js" */
import { areRules, areStakes, isGame, isListOf, isText, isWaiting, same } from "./format.js";

/**
 * @typedef {object} Step How to get an evening back: keep its first `kept` games, and put `games` after them.
 * @property {string} id
 * @property {string} label What was done, to follow "Undo".
 * @property {number} kept
 * @property {Game[]} games
 * @property {Stakes} stakes
 * @property {Waiting[]} [waiting]
 * @property {Refiling} [history]
 * @property {{ undo: Rules, redo: Rules }} [rules] The table's, before and after, if the step changed them.
 *
 * @typedef {Pick<Step, "id" | "label" | "rules">} Name
 *
 * @typedef {{ drop: string[], put: { at: number, game: Game }[] }} Refiling The history is long, so a step has only
 *   the ids of the games to take out of it, and the games to put back, each with its place.
 *
 * @typedef {Evening & { undo: Step[], redo: Step[] }} Undoable
 */

const DEPTH = 30;
export const OTHER_WAY = /** @type {const} */ ({ undo: "redo", redo: "undo" });

/** @type {(refiling: any) => boolean} */
const isRefiling = ({ drop, put }) =>
  isListOf(drop, isText) && isListOf(put, (one) => Number.isInteger(one?.at) && isGame(one.game));

/** Steps that are damaged are dropped: they are no reason to give up the pad. @type {(steps: any) => Step[]} */
export function readSteps(steps) {
  const isStep = (/** @type {any} */ step) =>
    isText(step?.label) &&
    Number.isInteger(step.kept) &&
    isListOf(step.games, isGame) &&
    step.kept >= (step.games.length ? 0 : 1) &&
    areStakes(step.stakes) &&
    isListOf(step.waiting ?? [], isWaiting) &&
    (!step.rules || [step.rules.undo, step.rules.redo].every(areRules)) &&
    (!step.history || isRefiling(step.history));
  return isListOf(steps, isStep) ? steps : [];
}

/** @type {(from: Game[], to: Game[]) => Refiling} */
function refiling(from, to) {
  const [had, has] = [new Set(from), new Set(to)];
  return {
    drop: from.filter((game) => !has.has(game)).map(({ id }) => id),
    put: to.flatMap((game, at) => (had.has(game) ? [] : { at, game })),
  };
}

/** @type {(history: Game[], refiling: Refiling) => Game[]} */
function refiled(history, { drop, put }) {
  const gone = new Set([...drop, ...put.map(({ game }) => game.id)]);
  const games = history.filter(({ id }) => !gone.has(id));
  for (const { at, game } of put) games.splice(at, 0, game);
  return games;
}

/** @type {(from: Evening, to: Evening, name: Name) => Step} */
function stepBetween(from, { games, stakes, waiting, history }, { id, label, rules }) {
  let kept = 0;
  while (kept < games.length && same(games[kept], from.games[kept])) kept++;
  const step = { id, label, rules, kept, games: games.slice(kept), stakes, waiting };
  return history === from.history ? step : { ...step, history: refiling(from.history, history) };
}

/** @type {(evening: Evening, step: Step) => Evening} */
const taken = ({ games, history }, step) => ({
  games: [...games.slice(0, step.kept), ...step.games],
  stakes: step.stakes,
  waiting: step.waiting ?? [],
  history: step.history ? refiled(history, step.history) : history,
});

/**
 * Changes that follow one another with the same id, such as the letters of a name, are one step.
 * @type {<H extends Undoable>(pad: H, name: Name, action: (evening: Evening) => Evening) => H}
 */
export function record(pad, name, action) {
  const after = { ...pad, ...action(pad) };
  const tonight = (/** @type {Evening} */ { games, stakes, waiting }) => [games, stakes, waiting];
  if (after.history === pad.history && same(tonight(after), tonight(pad))) return pad;
  const last = pad.undo.at(-1);
  const [before, steps] = last?.id === name.id ? [taken(pad, last), pad.undo.slice(0, -1)] : [pad, pad.undo];
  const undo = [...steps, stepBetween(after, before, name)].slice(-DEPTH);
  return { ...after, undo, redo: [] };
}

/**
 * Does nothing unless `id` is still the next step, so a button never does more than it said.
 * @type {<H extends Undoable>(pad: H, way: "undo" | "redo", id: string) => H}
 */
export function travel(pad, way, id) {
  const step = pad[way].at(-1);
  if (step?.id !== id) return pad;
  const evening = taken(pad, step);
  const back = OTHER_WAY[way];
  return { ...pad, ...evening, [way]: pad[way].slice(0, -1), [back]: [...pad[back], stepBetween(evening, pad, step)] };
}

/** As if the last step had never been taken. @type {<H extends Undoable>(pad: H, id: string) => H} */
export const retract = (pad, id) => ({ ...travel(pad, "undo", id), redo: [] });
