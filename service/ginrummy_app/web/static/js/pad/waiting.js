// Settled rounds that are not in a game yet. They are saved with the pad, so every tab has them and none can lose them.

/** @import { Notice } from "../shared/notices.js" */
/** @import { View } from "./view.js" */
import { set } from "../shared/entry.js";
import { dropSettled, settledRounds } from "../shared/handoff.js";
import { addWaiting, latest } from "./evening.js";
import { newId } from "./format.js";
import { usualTables } from "./seating.js";
import { gameWithUnsavedEdit, store, withWaiting } from "./state.js";
import { change, pad } from "./storage.js";

let offered = "";

/** Takes in what Round has sent. */
export function receiveSettled() {
  const arrivals = store.get().waiting.flatMap(({ cards, upcard }) => (cards ? { cards, upcard } : []));
  for (const sent of settledRounds()) {
    const { knocker, defender, first_upcard } = sent.round;
    arrivals.push({ cards: { knocker, defender, rules: sent.rules, ruling: sent.ruling }, upcard: first_upcard ?? "" });
  }
  if (!arrivals.length) return;
  for (const round of arrivals) change("the settled round", addWaiting, { id: newId(), ...round });
  const editing = gameWithUnsavedEdit(store.get(), pad.get()) ? store.get().editing : null;
  store.dispatch(set, { open: "", editing, waiting: [] });
  dropSettled();
}

/** Call on each draw. It acts only on a change, so a table that is emptied to be typed again is not taken. */
export function offerWaiting() {
  const evening = pad.get();
  const situation = JSON.stringify([evening.waiting, usualTables(latest(evening))]);
  if (situation === offered) return;
  offered = situation;
  if (withWaiting(store.get(), evening) !== store.get()) store.dispatch(withWaiting, evening);
}

/** A game that is only a final score has no form for a round to wait in. @type {(now: View) => Notice | null} */
export function waitingNotice({ evening, game, isLatest }) {
  if (!isLatest || !game.final_scores || !evening.waiting.length) return null;
  return { tone: "warn", text: "A settled round is waiting. This game has only a final score, so start a new game." };
}
