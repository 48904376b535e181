// Putting a round on the pad. It is saved at once, so no tap, reload or lost connection can drop it. If the API then
// objects, and nothing else has happened meanwhile, it comes back to the form. Otherwise doubts.js asks about it.

/** @import { Doubt } from "./draft.js" */
/** @import { Game, Round } from "./format.js" */
/** @import { State } from "./state.js" */
/** @import { View } from "./view.js" */
import { today } from "../shared/days.js";
import { set } from "../shared/entry.js";
import { announce, reveal, say } from "../shared/notices.js";
import { tableRules } from "../shared/rules.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { afterDraw } from "../shared/store.js";
import { CHANGED_MEANWHILE, doubtsBeforeSaving } from "./checks.js";
import { atTables, BLANK_DRAFT, draftOf, roundFrom } from "./draft.js";
import { deleteRound, dropWaiting, latest, putRound, startGame } from "./evening.js";
import { newId } from "./format.js";
import { showGame } from "./games.js";
import { closeDraft, gameWithUnsavedEdit, setDraft, settledIn, store } from "./state.js";
import { askToPersist, change, pad, sayWithUndo } from "./storage.js";
import { doubtsAbout, faultsIn } from "./totals.js";
import { retract } from "./undo.js";
import { roundName, view } from "./view.js";

// After this long the player may be looking at something else, and the page must not move.
const PROMPT_REPLY_MS = 700;

/** The round that the API has yet to see. @type {{ step: string, roundId: string, before: State, after: State, at: number } | null} */
let unchecked = null;

/** The first field at fault, or else the question, with as much of the form above it as fits. */
function revealObjection() {
  afterDraw(() => {
    const field = document.querySelector("#pad-form .field:has(.fault)");
    if (!field) document.getElementById("pad-buttons")?.scrollIntoView({ block: "nearest", behavior: "instant" });
    reveal(field?.id ?? "pad-objection");
  });
}

/** @param {{ inNewGame?: boolean }} options */
export function submit({ inNewGame = false } = {}) {
  ignoreSecondTap();
  const now = view();
  const { game, draft } = now;
  const { round, faults } = roundFrom(draft, now, draft.roundId || newId());
  const isAnswered = (/** @type {Doubt} */ { code }) => inNewGame && code === "after_the_end";
  const doubts = faults.length ? [] : doubtsBeforeSaving(now, round).filter((doubt) => !isAnswered(doubt));
  store.dispatch(setDraft, game, { faults, doubts });
  if (faults.length || doubts.length) return revealObjection();

  const index = game.rounds.findIndex(({ id }) => id === round.id);
  const id = newId();
  const start = { rules: tableRules(), date: today() };
  const label = index < 0 ? roundName(now, game.rounds.length) : `the edit of ${roundName(now, index)}`;
  const step = change(inNewGame ? "the new game" : label, (old) => {
    const evening = dropWaiting(old, settledIn(draft, game));
    return inNewGame
      ? putRound(startGame(evening, id, {}), id, round, start)
      : putRound(evening, game.id, round, start);
  });
  if (!step) return;
  const before = store.get();
  store.dispatch(closeDraft, game, pad.get());
  unchecked = { step, roundId: round.id, before, after: store.get(), at: performance.now() };
  askToPersist();
  announce(index < 0 ? "Round added." : "Round saved.");
  // This puts a phone's keyboard away.
  afterDraw(() => document.getElementById("pad-form-title")?.focus({ preventScroll: true }));
}

export function submitAnyway() {
  const { game, draft } = view();
  const codes = draft.doubts.map(({ code }) => code);
  // The answer about a change is for this save alone, so it is not kept with the round.
  const confirmed = [...draft.confirmed, ...codes.filter((code) => code !== CHANGED_MEANWHILE)];
  const onPad = game.rounds.find(({ id }) => id === draft.roundId) ?? null;
  const original = codes.includes(CHANGED_MEANWHILE) ? onPad : draft.original;
  store.dispatch(setDraft, game, { confirmed, original });
  submit();
}

/** Call on each draw. Says whether it has taken a round back. @type {(now: View) => boolean} */
export function takeBackIfDoubted({ evening, game, totals }) {
  if (!unchecked || totals.waiting) return false;
  const { step, roundId, before, after, at } = unchecked;
  unchecked = null;
  const index = game.rounds.findIndex(({ id }) => id === roundId);
  if (index < 0 || store.get() !== after || evening.undo.at(-1)?.id !== step) return false;
  const faults = atTables(faultsIn(totals, index));
  const doubts = doubtsAbout(totals, game.rounds[index], index);
  if (!faults.length && !doubts.length) {
    const isInAField = document.activeElement?.matches("input, select");
    if (performance.now() - at < PROMPT_REPLY_MS && !isInAField) reveal("pad-board");
    return false;
  }
  pad.dispatch(retract, step);
  store.dispatch(() => setDraft(before, game, { faults, doubts }));
  announce("The round is not on the pad yet.");
  revealObjection();
  return true;
}

/** A round that was left behind for another screen stays on the pad. */
export function leaveUnchecked() {
  unchecked = null;
}

/** Brings an edit that is not saved back into sight, and says whether there is one. */
export function mustFinishEdit() {
  const unsaved = gameWithUnsavedEdit(store.get(), pad.get());
  if (!unsaved) return false;
  showGame(unsaved === latest(pad.get()) ? "" : unsaved.id);
  reveal("pad-form");
  say({ tone: "warn", text: "Save or cancel this edit first." });
  return true;
}

/** @param {Game} game */
export function addToPast(game) {
  if (mustFinishEdit()) return;
  store.dispatch(set, { editing: { ...BLANK_DRAFT, gameId: game.id } });
  reveal("pad-form");
}

/** @type {(now: View, round: Round) => void} */
export function edit({ game, totals, draft }, round) {
  ignoreSecondTap();
  if (draft.roundId !== round.id && mustFinishEdit()) return;
  if (!gameWithUnsavedEdit(store.get(), pad.get())) {
    const faults = atTables(faultsIn(totals, game.rounds.indexOf(round)));
    store.dispatch(set, { editing: { ...draftOf(game, round), faults } });
  }
  reveal("pad-form");
}

/** @param {View} now */
export function cancel({ game, draft }) {
  ignoreSecondTap();
  change("discarding the settled round", dropWaiting, settledIn(draft, game));
  store.dispatch(closeDraft, game, pad.get());
  reveal("pad-form");
}

/** @type {(now: View, index: number) => void} */
export function remove(now, index) {
  const { game, draft } = now;
  ignoreSecondTap();
  if (draft.roundId === game.rounds[index].id) cancel(now);
  const step = change(`deleting ${roundName(now, index)}`, deleteRound, game.id, game.rounds[index].id);
  sayWithUndo(`Round ${index + 1} is deleted.`, step);
}
