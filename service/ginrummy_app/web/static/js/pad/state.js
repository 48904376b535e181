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
  /** Settled rounds that found the form in use, oldest first. */
  waiting: /** @type {TableDraft[]} */ ([]),
  /** The id of an earlier game that is on show. */
  open: "",
  /** The game and the table's rules for which the players have declined to rescore. */
  declined: "",
  /** The questions about an earlier name that were answered with No. */
  newcomers: /** @type {string[]} */ ([]),
};

export const store = createDraftStore("gin-rummy.pad-form", BLANK, { version: 2 });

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

/** What was said of a draft no longer holds once it changes. */
const NOTHING_SAID = { faults: [], doubts: [], confirmed: [] };

/** @type {typeof setDraft} */
export const changeDraft = (state, game, fields) => setDraft(state, game, { ...fields, ...NOTHING_SAID });

/** @type {(state: State, game: Game, at: number, fields: Partial<TableDraft>) => State} */
export function changeTable(state, game, at, fields) {
  const tables = tablesIn(draftIn(state, game), game);
  return changeDraft(state, game, { tables: tables.with(at, { ...tables[at], ...fields }) });
}

/** An empty form, set the way that it was last used, or the next round that is waiting. @type {(state: State, game: Game) => State} */
export function closeDraft(state, game) {
  if (taskIn(state, game) === "editing") return { ...state, editing: null };
  const draft = draftIn(state, game);
  const { form, final } = tablesIn(draft, game).find((table) => ["count", "points"].includes(table.form)) ?? draft;
  return fillFromWaiting({ ...state, adding: { ...BLANK_DRAFT, form, final } }, game);
}

/** The game in which an edit is open with changes that are not saved. @type {(state: State, evening: Evening) => Game | undefined} */
export function gameWithUnsavedEdit(state, { games }) {
  const game = games.find((one) => taskIn(state, one) === "editing");
  if (!game) return undefined;
  const draft = draftIn(state, game);
  const round = draft.original ?? game.rounds.find(({ id }) => id === draft.roundId);
  const typed = (/** @type {Draft} */ one) => [tablesIn(one, game), one.dealer];
  return round && !same(typed(draft), typed(draftOf(game, round))) ? game : undefined;
}

/** A settled round replaces nothing: it waits its turn for the form. @type {(state: State, evening: Evening, settled: Settled) => State} */
export function takeSettled(state, evening, { round: { knocker, defender, first_upcard }, rules, ruling }) {
  const game = latest(evening);
  const cards = { knocker, defender, rules, ruling };
  const table = { ...BLANK_TABLE, form: "cards", cards, upcard: first_upcard ?? "" };
  const held = [...tablesIn(addingIn(state), game), ...state.waiting];
  const sentTwice = held.some((other) => same([other.cards, other.upcard], [cards, table.upcard]));
  const waiting = sentTwice ? state.waiting : [...state.waiting, table];
  const editing = gameWithUnsavedEdit(state, evening) ? state.editing : null;
  return fillFromWaiting({ ...state, open: "", editing, waiting }, game);
}

/** @type {(state: State) => Draft} */
const addingIn = ({ adding }) => shapedLike(BLANK_DRAFT, adding ?? {});

/** @type {(table: TableDraft) => boolean} */
const isBlank = ({ form, knocker, defender, points, cards }) =>
  form !== "nobody" && !knocker && !defender && !points && !cards;

/** Each waiting round goes to the first table that is still blank. @type {(state: State, game: Game) => State} */
function fillFromWaiting(state, game) {
  const [next, ...waiting] = state.waiting;
  const tables = tablesIn(addingIn(state), game);
  const at = tables.findIndex(isBlank);
  if (!next || at < 0) return state;
  const adding = { ...addingIn(state), ...NOTHING_SAID, tables: tables.with(at, next) };
  return fillFromWaiting({ ...state, adding, waiting }, game);
}
