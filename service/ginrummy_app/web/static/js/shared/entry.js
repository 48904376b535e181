// What is entered on Hand or Round. Every change is a step, which Undo takes back and Redo makes again.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { hush } from "./notices.js";
import { createDraftStore, isObject, shapedLike } from "./saved.js";

/**
 * @template E
 * @typedef {{ entry: E, earlier: E[], later: E[] }} History In each list, the nearest step is last.
 */

/** The steps share the browser's storage with the score pad. */
const DEPTH = 100;

/** The text box that was typed in last, until it is left or something else is done. @type {EventTarget | null} */
let typedIn = null;
/** The text box whose `input` event is being handled. @type {EventTarget | null} */
let typingIn = null;

/**
 * @template {Record<string, unknown>} E
 * @param {string} key
 * @param {E} blank
 * @param {Parameters<typeof createDraftStore>[2]} format
 */
export function createEntryStore(key, blank, format = {}) {
  const store = createDraftStore(key, /** @type {History<E>} */ ({ entry: blank, earlier: [], later: [] }), format);
  const whole = (/** @type {unknown} */ entry) => (isObject(entry) ? shapedLike(blank, entry) : blank);
  const same = (/** @type {E} */ first, /** @type {E} */ second) => JSON.stringify(first) === JSON.stringify(second);
  const get = () => whole(store.get().entry);

  /** A run of typing in one box is one step. @param {E} entry */
  function step(entry) {
    if (same(entry, get())) return store.dispatch((history) => history); // A menu may have to be put back.
    const goesOn = typingIn !== null && typingIn === typedIn;
    change(({ earlier }) => ({ entry, earlier: goesOn ? earlier : [...earlier, get()].slice(-DEPTH), later: [] }));
  }

  /** @param {(history: History<E>) => History<E>} action */
  function change(action) {
    typedIn = typingIn;
    hush(); // A passing notice, and its button, are about the entry as it was.
    store.dispatch(action);
  }

  /** @type {(label: string, from: "earlier" | "later", to: "earlier" | "later") => import("./dom.js").Content} */
  function travel(label, from, to) {
    const go = () =>
      change((history) => ({
        ...history,
        entry: whole(history[from].at(-1)),
        [from]: history[from].slice(0, -1),
        [to]: [...history[to], get()],
      }));
    return button(label, go, { class: "quiet", disabled: !store.get()[from].length });
  }

  return {
    get,
    isBlank: () => same(get(), blank),
    /** @param {Partial<E>} fields */
    start: (fields) => step({ ...blank, ...fields }),
    /** @type {<A extends unknown[]>(action: (entry: E, ...args: A) => E, ...args: A) => void} */
    dispatch: (action, ...args) => step(action(get(), ...args)),
    /** For what the next tap will mean, which enters nothing and so is no step. @param {Partial<E>} fields */
    aim: (fields) => store.dispatch((history) => ({ ...history, entry: set(get(), fields) })),
    buttons: () =>
      h(
        "div",
        { class: "undoing" },
        travel("Undo", "earlier", "later"),
        travel("Redo", "later", "earlier"),
        button("Clear", () => step(blank), { class: "quiet" }),
      ),
  };
}

/** The action of a plain field. @type {<E>(entry: E, fields: Partial<E>) => E} */
export const set = (entry, fields) => ({ ...entry, ...fields });

// The first is called before a box's own listener, and the second after it.
addEventListener(
  "input",
  ({ target }) => {
    typingIn = target;
  },
  { capture: true },
);
addEventListener("input", () => {
  typingIn = null;
});
addEventListener("focusout", () => {
  typedIn = null;
});
