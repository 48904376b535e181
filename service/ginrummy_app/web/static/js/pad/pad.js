// @ts-nocheck
// The score pad as entered, with the table's rules. It holds no totals: the API works those out.

import { tableRules } from "../shared/rules.js";
import { loadPad, savePad } from "./pad-storage.js";

const BLANK = { players: ["Player 1", "Player 2"], first_dealer_seat: 0, rules: {}, rounds: [] };

let stored = loadPad();
let pad = stored.pad ?? BLANK;
let earlierRounds = [];
let undoneRounds = [];

export function currentPad() {
  if (pad.rules !== tableRules()) pad = { ...pad, rules: tableRules() };
  return pad;
}
export const storageState = () => stored;
export const undoState = () => ({ changes: earlierRounds.length, undone: undoneRounds.length });

/** `change` takes the pad and returns the fields that differ. */
export function changePad(change) {
  const changed = change(currentPad());
  if (changed.rounds) {
    earlierRounds.push(pad.rounds);
    undoneRounds = [];
  }
  replace(changed);
}

/** Takes back the last change to the rounds; or, after a reload, the last round. */
export function undo() {
  undoneRounds.push(pad.rounds);
  replace({ rounds: earlierRounds.pop() ?? pad.rounds.slice(0, -1) });
}

export function redo() {
  earlierRounds.push(pad.rounds);
  replace({ rounds: undoneRounds.pop() });
}

/** The pad as a /v1/game request. Rounds hold seats, so that a player can be renamed. */
export function gameRequest({ players, first_dealer_seat, rules, rounds }) {
  const named = ({ knocker_seat, winner_seat, ...round }) => ({
    ...round,
    knocker_name: players[knocker_seat],
    winner_name: players[winner_seat],
  });
  return { players, first_dealer_name: players[first_dealer_seat], rules, rounds: rounds.map(named) };
}

function replace(fields) {
  pad = { ...pad, ...fields };
  const works = savePad(pad);
  stored = { ...loadPad(), works };
  dispatchEvent(new Event("pad-changed"));
}

// Another tab has changed the pad. Without this, the next change here would write over that one.
addEventListener("storage", () => {
  stored = loadPad();
  const [ours, theirs] = [pad.rounds, stored.pad ?? pad];
  // A round that has not changed stays the same object, so that an edit of it here goes on.
  const kept = (round, index) => (JSON.stringify(round) === JSON.stringify(ours[index]) ? ours[index] : round);
  pad = { ...theirs, rounds: theirs.rounds.map(kept) };
  earlierRounds = [];
  undoneRounds = [];
  dispatchEvent(new Event("pad-changed"));
});
