// What the browser's storage holds of the pad and the history. A text that cannot be read is left alone: the next
// numbered key is used in its place.

import { parsed, readText } from "../shared/saved.js";
import { BLANK, isText, readEvening, readHistory, VERSION } from "./format.js";
/** @import { Undoable } from "./undo.js" */
import { readSteps } from "./undo.js";

/**
 * @typedef {Undoable & { migrated: string | null }} Pad `migrated` is the last text of an older page that it took in.
 * @typedef {{ key: string, number: number, text: string }} Slot
 * @typedef {{ pad: Slot[], version1: Slot[], history: Slot[] }} Slots
 *
 * @typedef {object} Found
 * @property {Pad} pad
 * @property {string} padKey
 * @property {string} historyKey
 * @property {Slot[]} unreadable
 * @property {string | null} oldText The pad as an older page last wrote it, under a key of its own.
 */

const PAD_KEY = "gin-rummy.evening";
const HISTORY_KEY = "gin-rummy.history";
// Version 1 has keys of its own, which are only ever read: a tab or a server still on that release goes on working.
const VERSION_1_KEY = "gin-rummy.pad";

/** A browser that blocks storage throws at the mere mention of it. */
export function canStore() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

/** KEY, KEY.2 and so on, in order. @type {(first: string) => Slot[]} */
function slotsOf(first) {
  return (canStore() ? Object.keys(localStorage) : [])
    .filter((key) => key.startsWith(first) && /^(\.[0-9]+)?$/.test(key.slice(first.length)))
    .map((key) => ({ key, number: Number(key.slice(first.length + 1) || 1), text: readText(key) ?? "" }))
    .sort((a, b) => a.number - b.number);
}

/** @type {() => Slots} */
export const readSlots = () => ({
  pad: slotsOf(PAD_KEY),
  version1: slotsOf(VERSION_1_KEY),
  history: slotsOf(HISTORY_KEY),
});

/** @type {(first: Slots, second: Slots) => boolean} */
export function sameSlots(first, second) {
  const [these, those] = [first, second].map((slots) => Object.values(slots).flat());
  return (
    these.length === those.length &&
    these.every(({ key, text }, at) => key === those[at].key && text === those[at].text)
  );
}

/** @type {(first: string, slots: Slot[]) => string} */
const nextKey = (first, slots) => (slots.length ? `${first}.${slots[slots.length - 1].number + 1}` : first);

/** The newest slot is the one in use. @type {(slots: Slots) => Found} */
export function survey(slots) {
  const pads = [...slots.version1, ...slots.pad];
  const versions = new Map(pads.map((slot) => [slot, readEvening(slot.text) ? parsed(slot.text).version : null]));
  // A page of version 2 cannot read a later pad, so it starts another after it.
  const ours = slots.pad.findLast((slot) => versions.get(slot) === VERSION);
  const strays = slots.pad.filter((slot) => ours && slot.number > ours.number && versions.get(slot));
  const newest = slots.pad.findLast((slot) => !strays.includes(slot));
  const newestOld = strays.at(-1) ?? slots.version1.at(-1);
  const oldText = newestOld && versions.get(newestOld) ? newestOld.text : null;
  const evening = readEvening(newest ? newest.text : oldText);
  const stored = newest && evening ? parsed(newest.text) : { migrated: oldText };
  const histories = slots.history.map(({ text }) => readHistory(text));
  return {
    pad: {
      ...(evening ?? BLANK),
      history: histories.at(-1) ?? [],
      undo: readSteps(stored.undo),
      redo: readSteps(stored.redo),
      migrated: isText(stored.migrated) ? stored.migrated : null,
    },
    padKey: newest && evening ? newest.key : nextKey(PAD_KEY, slots.pad),
    historyKey: histories.at(-1) ? slots.history[histories.length - 1].key : nextKey(HISTORY_KEY, slots.history),
    unreadable: [...pads.filter((slot) => !versions.get(slot)), ...slots.history.filter((_, at) => !histories[at])],
    oldText,
  };
}
