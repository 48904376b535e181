// The pad in the browser's storage. It is read again before each action, and a text that cannot be read is left alone.

/** @import { Evening } from "./format.js" */
/** @import { History } from "./history.js" */
import { hush } from "../shared/notices.js";
import { parsed, readText, writeText } from "../shared/saved.js";
import { redraw } from "../shared/store.js";
import { BLANK, isText, newId, readEvening, same, VERSION } from "./format.js";
import { readSteps, record } from "./history.js";

/**
 * @typedef {History & { migrated: string | null }} Pad `migrated` is the version 1 text that it has taken in.
 * @typedef {{ key: string, number: number, text: string }} Slot
 */

const KEY = "gin-rummy.evening";
// Version 1 has keys of its own, which are only ever read: a tab or a server still on that release goes on working.
const VERSION_1_KEY = "gin-rummy.pad";

/** KEY, KEY.2 and so on, in order. @type {(first: string) => Slot[]} */
function slotsOf(first) {
  return (canStore() ? Object.keys(localStorage) : [])
    .filter((key) => key.startsWith(first) && /^(\.[0-9]+)?$/.test(key.slice(first.length)))
    .map((key) => ({ key, number: Number(key.slice(first.length + 1) || 1), text: readText(key) ?? "" }))
    .sort((a, b) => a.number - b.number);
}

/** The newest slot is the pad. If that cannot be read, the next slot is used. @type {(slots: Slot[], old: Slot[]) => { key: string, pad: Pad, unreadable: Slot[], oldText: string | null }} */
function survey(slots, old) {
  const unreadable = [...old, ...slots].filter(({ text }) => !readEvening(text));
  const [newest, newestOld] = [slots.at(-1), old.at(-1)];
  const oldText = newestOld && !unreadable.includes(newestOld) ? newestOld.text : null;
  const evening = readEvening(newest ? newest.text : oldText);
  const stored = newest && evening ? parsed(newest.text) : { migrated: oldText };
  const pad = {
    ...(evening ?? BLANK),
    undo: readSteps(stored.undo),
    redo: readSteps(stored.redo),
    migrated: isText(stored.migrated) ? stored.migrated : null,
  };
  return { key: !newest ? KEY : evening ? newest.key : `${KEY}.${newest.number + 1}`, pad, unreadable, oldText };
}

/** A browser that blocks storage throws at the mere mention of it. */
function canStore() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

const readSlots = () => /** @type {[Slot[], Slot[]]} */ ([slotsOf(KEY), slotsOf(VERSION_1_KEY)]);

let seen = readSlots();
let found = survey(...seen);
let saved = canStore();

function current() {
  const slots = readSlots();
  if (!same(slots, seen)) [seen, found] = [slots, survey(...slots)];
  return found;
}

/** @type {import("../shared/store.js").Store<Pad>} */
export const pad = {
  get: () => current().pad,
  dispatch(action, ...args) {
    const { key, pad: before } = current();
    const next = action(before, ...args);
    if (next !== before) {
      hush(); // A passing notice may offer to undo a step that is no longer the last.
      found = { ...found, pad: next };
      saved = writeText(key, JSON.stringify({ version: VERSION, ...next }));
    }
    redraw();
  },
};

/**
 * An action on the evening, as a step that Undo names by `label`. Returns the step's id.
 * @type {<A extends unknown[]>(label: string, action: (evening: Evening, ...args: A) => Evening, ...args: A) => string}
 */
export function change(label, action, ...args) {
  const id = newId();
  pad.dispatch(record, { id, label }, (evening) => action(evening, ...args));
  return id;
}

/** The same for typing, where a run of changes is one step. @type {typeof change} */
export function changeByTyping(label, action, ...args) {
  pad.dispatch(record, { id: label, label }, (evening) => action(evening, ...args));
  return label;
}

/** `straggler` is the text of a version 1 pad that has been written since this pad took it in. */
export function storageState() {
  const { unreadable, oldText, pad: now } = current();
  return { saved, unreadable, straggler: oldText === now.migrated ? null : oldText };
}

/** Whether the browser has promised not to clear the storage by itself. */
let persistent = false;
let askedToPersist = false;

export const isPersistent = () => persistent;

/** @param {boolean} granted */
function notePersistence(granted) {
  persistent = granted;
  redraw();
}

/** Some browsers put the question to the user, so it waits until there is a round to keep. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().then(notePersistence, () => {});
  askedToPersist = true;
}

navigator.storage?.persisted?.().then(notePersistence, () => {});
