// What this tab is doing with the pad. A round being added and one being edited are kept apart, so neither costs the other.

/** @import { Settled } from "../shared/handoff.js" */
/** @import { Draft, TableDraft } from "./draft.js" */
/** @import { Evening, Game } from "./format.js" */
import { createDraftStore, shapedLike } from "../shared/saved.js";
import { BLANK_DRAFT, BLANK_TABLE, draftOf, tablesIn } from "./draft.js";
import { latest } from "./evening.js";
import { same } from "./format.js";

/** @typedef {typeof BLANK} State */

const BLANK = {
  adding: BLANK_DRAFT,
  editing: /** @type {Draft | null} */ (null),
  /** The id of an earlier game that is on show. */
  open: "",
  /** The game and the table's rules for which the players have declined to rescore. */
  declined: "",
};

export const store = createDraftStore("gin-rummy.pad-form", BLANK);

/** @type {(state: State, evening: Evening) => Game} */
export const gameOnShow = ({ open }, evening) => evening.games.find(({ id }) => id === open) ?? latest(evening);

/** @type {(state: State, game: Game) => "adding" | "editing"} */
export const taskIn = ({ editing }, game) => (editing?.gameId === game.id ? "editing" : "adding");

/** @type {(state: State, game: Game) => Draft} */
export const draftIn = (state, game) => shapedLike(BLANK_DRAFT, state[taskIn(state, game)] ?? {});

/** @type {(state: State, game: Game, fields: Partial<Draft>) => State} */
export const setDraft = (state, game, fields) => ({
  ...state,
  [taskIn(state, game)]: { ...draftIn(state, game), ...fields },
});

/** What was said of the draft no longer holds once it changes. @type {typeof setDraft} */
export const changeDraft = (state, game, fields) =>
  setDraft(state, game, { ...fields, faults: [], doubts: [], confirmed: [] });

/** @type {(state: State, game: Game, at: number, fields: Partial<TableDraft>) => State} */
export function changeTable(state, game, at, fields) {
  const tables = tablesIn(draftIn(state, game), game);
  return changeDraft(state, game, { tables: tables.with(at, { ...tables[at], ...fields }) });
}

/** An empty form, set the way that it was last used. @type {(state: State, game: Game) => State} */
export function closeDraft(state, game) {
  if (taskIn(state, game) === "editing") return { ...state, editing: null };
  const draft = draftIn(state, game);
  const { form, final } = tablesIn(draft, game).find((table) => ["count", "points"].includes(table.form)) ?? draft;
  return { ...state, adding: { ...BLANK_DRAFT, form, final } };
}

/** Whether an edit is open with changes that are not saved. @type {(state: State, game: Game) => boolean} */
export function hasUnsavedEdit(state, game) {
  const draft = draftIn(state, game);
  const round = game.rounds.find(({ id }) => id === draft.roundId);
  const typed = (/** @type {Draft} */ one) => [tablesIn(one, game), one.dealer];
  return Boolean(round && !same(typed(draft), typed(draftOf(game, round))));
}

/** A settled round goes to the first table that is still blank. @type {(state: State, game: Game, settled: Settled) => State} */
export function takeSettled(state, game, { round: { knocker, defender, first_upcard }, rules, ruling }) {
  const adding = { ...state, open: "", editing: null };
  const tables = tablesIn(draftIn(adding, game), game);
  const isFree = (/** @type {TableDraft} */ { form, knocker, defender, points }) =>
    ["count", "points"].includes(form) && !knocker && !defender && !points;
  const at = tables.some(isFree) ? tables.findIndex(isFree) : tables.length - 1;
  const cards = { knocker, defender, rules, ruling };
  const taken = changeTable(adding, game, at, { ...BLANK_TABLE, form: "cards", cards, upcard: first_upcard ?? "" });
  return hasUnsavedEdit(state, game) ? { ...taken, editing: state.editing } : taken;
}
