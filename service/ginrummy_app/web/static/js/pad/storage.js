// The pad and its history, as one store that every tab shares. It is read again before each action.

import { hush, say } from "../shared/notices.js";
/** @import { Evening, Game } from "./format.js" */
/** @import { Pad } from "./slots.js" */
/** @import { Rules } from "../shared/rules.js" */
import { sameRules, setTableRules, tableRules } from "../shared/rules.js";
import { writeText } from "../shared/saved.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { redraw } from "../shared/store.js";
import { played } from "./evening.js";
import { BLANK, HISTORY_VERSION, isText, newId, VERSION } from "./format.js";
import { dropReplies } from "./last-totals.js";
import { canStore, readSlots, sameSlots, survey } from "./slots.js";
import { OTHER_WAY, record, travel } from "./undo.js";

const NO_ROOM =
  "This browser has no room for that, so nothing has changed. To make room, remove old games from History.";

let seen = readSlots();
let found = survey(seen);
let savedHistory = found.pad.history;
let saved = canStore();
/**
 * What has been done since the last save. It is done again to whatever another tab saves, so an action makes no ids.
 * @type {((pad: Pad) => Pad)[]}
 */
let unsaved = [];

function current() {
  const slots = readSlots();
  if (!sameSlots(slots, seen)) {
    [seen, found] = [slots, survey(slots)];
    savedHistory = found.pad.history;
    found.pad = unsaved.reduce((pad, action) => action(pad), found.pad);
  }
  return found;
}

/** @type {(pad: Pad, isKept: boolean) => void} */
function hold(pad, isKept) {
  [seen, found, saved] = [readSlots(), { ...found, pad }, isKept];
  if (isKept) unsaved = [];
}

// Another tab may have made room. Only the tab in use saves, or two could overwrite each other.
addEventListener("focus", () => {
  if (!unsaved.length) return;
  const now = current().pad;
  hold(now, save(now));
  redraw();
});

/** Until a pad is saved, each tab has a first game of its own. @type {(pad: Pad) => Pad} */
const withFirstGame = (pad) => ({ ...pad, games: [...played(pad), ...BLANK.games] });

/** Both are written or neither, since a game that moves between them must be in one. @type {(pad: Pad) => boolean} */
function save({ history, ...evening }) {
  const writePad = (steps = {}) => writeText(found.padKey, JSON.stringify({ version: VERSION, ...evening, ...steps }));
  const writeHistory = (/** @type {Game[]} */ games) =>
    history === savedHistory || writeText(found.historyKey, JSON.stringify({ version: HISTORY_VERSION, games }));
  if (!writeHistory(history)) return false;
  // Where room is short, Undo lasts only until the page is closed.
  if (writePad() || writePad({ undo: [], redo: [] })) {
    savedHistory = history;
    return true;
  }
  writeHistory(savedHistory);
  return false;
}

export const pad = {
  get: () => current().pad,
  /**
   * Says whether it was done. A round is taken even if it cannot be saved. A change to the history is not, since no
   * later round could be saved either.
   * @type {<A extends unknown[]>(action: (pad: Pad, ...args: A) => Pad, ...args: A) => boolean}
   */
  dispatch(action, ...args) {
    const before = current().pad;
    const next = action(before, ...args);
    redraw();
    if (next === before) return true;
    if (next.undo !== before.undo) hush(); // A passing notice may offer to undo a step that is no longer the last.
    let isKept = save(next);
    if (!isKept && canStore()) {
      dropReplies();
      isKept = save(next);
    }
    const needsRoom = saved || (canStore() && next.history.length > savedHistory.length);
    if (!isKept && needsRoom && next.history !== before.history) {
      seen = readSlots();
      say({ tone: "bad", text: NO_ROOM });
      return false;
    }
    if (!unsaved.length && before.games === BLANK.games) unsaved.push(withFirstGame);
    unsaved.push((pad) => action(pad, ...args));
    hold(next, isKept);
    return true;
  },
};

/**
 * An action on the evening, as a step that Undo names by `label`. Returns the step's id, or blank if it was not done.
 * @type {<A extends unknown[]>(label: string, action: (evening: Evening, ...args: A) => Evening, ...args: A) => string}
 */
export function change(label, action, ...args) {
  const id = newId();
  return pad.dispatch(record, { id, label }, (evening) => action(evening, ...args)) ? id : "";
}

let visitToField = newId();
addEventListener("focusin", () => {
  visitToField = newId();
});

/** The same for typing, where one visit to a field is one step. @type {typeof change} */
export function changeByTyping(label, action, ...args) {
  const id = `${label} ${args.filter(isText)} ${visitToField}`;
  return pad.dispatch(record, { id, label }, (evening) => action(evening, ...args)) ? id : "";
}

/** The same for a step that changes the table's rules too. @type {(label: string, action: (evening: Evening) => Evening, rules: Rules) => string} */
export function changeWithRules(label, action, rules) {
  const name = { id: newId(), label, rules: { undo: tableRules(), redo: rules } };
  if (!pad.dispatch(record, name, action)) return "";
  setTableRules(rules);
  return name.id;
}

/** Says whether it was done. Rules that the players have changed since are left alone. @type {(way: "undo" | "redo", id: string) => boolean} */
export function takeStep(way, id) {
  const step = pad.get()[way].at(-1);
  if (!pad.dispatch(travel, way, id) || step?.id !== id) return false;
  if (step.rules && sameRules(tableRules(), step.rules[OTHER_WAY[way]])) setTableRules(step.rules[way]);
  return true;
}

/** @type {(text: string, step: string) => void} */
export function sayWithUndo(text, step) {
  const run = () => {
    ignoreSecondTap();
    takeStep("undo", step);
  };
  if (step) say({ text, action: { label: "Undo", run } });
}

/** `straggler` is the text of a pad that an older page has written since this pad took it in. */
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
