// What this tab is doing with the pad. A round being added and one being edited are kept apart, so neither costs the other.

/** @import { Settled } from "../shared/handoff.js" */
/** @import { Draft, TableDraft } from "./draft.js" */
/** @import { Evening, Game } from "./format.js" */
import { createDraftStore, shapedLike } from "../shared/saved.js";
import { BLANK_DRAFT, BLANK_TABLE, draftOf, tablesIn } from "./draft.js";
import { gameWithId, latest } from "./evening.js";
import { same } from "./format.js";

/** @typedef {typeof BLANK} State */

const BLANK = {
  adding: BLANK_DRAFT,
  editing: /** @type {Draft | null} */ (null),
  /** Version 2 kept the settled rounds here. They go to the pad when it is next opened. */
  waiting: /** @type {TableDraft[]} */ ([]),
  /** The id of an earlier game that is on show, of this evening or of the history. */
  open: "",
  /** The game and the table's rules for which the players have declined to rescore. */
  declined: "",
  /** The questions about an earlier name that were answered with No. */
  newcomers: /** @type {string[]} */ ([]),
};

export const store = createDraftStore("gin-rummy.pad-form", BLANK, { version: 3 });

/** @type {(state: State, evening: Evening) => Game} */
export const gameOnShow = ({ open }, evening) => (open && gameWithId(evening, open)) || latest(evening);

/** @type {(state: State, game: Game) => "adding" | "editing"} */
export const taskIn = ({ editing }, game) => (editing?.gameId === game.id ? "editing" : "adding");

/** @type {(state: State, game: Game) => Draft} */
export const draftIn = (state, game) => shapedLike(BLANK_DRAFT, state[taskIn(state, game)] ?? {});

/** @type {(state: State, game: Game, fields: Partial<Draft>) => State} */
export const setDraft = (state, game, fields) => ({
  ...state,
  [taskIn(state, game)]: { ...draftIn(state, game), ...fields },
});

/** What was said of a draft no longer holds once it changes. */
const NOTHING_SAID = { faults: [], doubts: [], confirmed: [] };

/** @type {typeof setDraft} */
export const changeDraft = (state, game, fields) => setDraft(state, game, { ...fields, ...NOTHING_SAID });

/** @type {(state: State, game: Game, at: number, fields: Partial<TableDraft>) => State} */
export function changeTable(state, game, at, fields) {
  const tables = tablesIn(draftIn(state, game), game);
  return changeDraft(state, game, { tables: tables.with(at, { ...tables[at], ...fields }) });
}

/** An empty form, set the way that it was last used, or the next round that is waiting. @type {(state: State, game: Game, evening: Evening) => State} */
export function closeDraft(state, game, evening) {
  if (taskIn(state, game) === "editing") return { ...state, editing: null };
  const draft = draftIn(state, game);
  const { form, final } = tablesIn(draft, game).find((table) => ["count", "points"].includes(table.form)) ?? draft;
  return withWaiting({ ...state, adding: { ...BLANK_DRAFT, form, final } }, evening);
}

/** The game in which an edit is open with changes that are not saved. @type {(state: State, evening: Evening) => Game | undefined} */
export function gameWithUnsavedEdit(state, evening) {
  const game = state.editing && gameWithId(evening, state.editing.gameId);
  if (!game) return undefined;
  const draft = draftIn(state, game);
  const round = draft.original ?? game.rounds.find(({ id }) => id === draft.roundId);
  const typed = (/** @type {Draft} */ one) => [tablesIn(one, game), one.dealer];
  if (!draft.roundId) return tablesIn(draft, game).every(isBlank) ? undefined : game;
  return round && !same(typed(draft), typed(draftOf(game, round))) ? game : undefined;
}

/** @type {(state: State) => Draft} */
const addingIn = ({ adding }) => shapedLike(BLANK_DRAFT, adding ?? {});

/** @type {(table: TableDraft) => boolean} */
const isBlank = ({ form, knocker, defender, points, cards }) =>
  form !== "nobody" && !knocker && !defender && !points && !cards;

/** The ids of the waiting rounds that a draft holds. @type {(draft: Draft, game: Game) => string[]} */
export const settledIn = (draft, game) => tablesIn(draft, game).flatMap(({ settled }) => settled || []);

/**
 * A settled round replaces nothing: it takes a table of the form once one is blank. It leaves the form when it waits
 * no more, as when another tab has added it.
 * @type {(state: State, evening: Evening) => State}
 */
export function withWaiting(state, evening) {
  const [adding, game] = [addingIn(state), latest(evening)];
  const held = settledIn(adding, game);
  const queue = evening.waiting.filter(({ id }) => !held.includes(id));
  const before = tablesIn(adding, game);
  const tables = before
    .map((table) => (table.settled && !evening.waiting.some(({ id }) => id === table.settled) ? BLANK_TABLE : table))
    .map((table) => {
      const next = isBlank(table) && queue.shift();
      return next ? { ...BLANK_TABLE, form: "cards", cards: next.cards, upcard: next.upcard, settled: next.id } : table;
    });
  return same(tables, before) ? state : { ...state, adding: { ...adding, ...NOTHING_SAID, tables } };
}
