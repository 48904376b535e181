// What is entered on a screen that can be wiped in one tap: by Clear, an example or a link. Each can be undone.

import { button } from "./controls.js";
import { hush, say } from "./notices.js";
import { createDraftStore, isObject, shapedLike } from "./saved.js";

/**
 * @template E
 * @typedef {{ entry: E, earlier: E[] }} History
 */

const DEPTH = 20;

/**
 * @template {Record<string, unknown>} E
 * @param {string} key
 * @param {E} blank
 * @param {Parameters<typeof createDraftStore>[2]} format
 */
export function createEntryStore(key, blank, format = {}) {
  const store = createDraftStore(key, /** @type {History<E>} */ ({ entry: blank, earlier: [] }), format);
  const whole = (/** @type {unknown} */ entry) => (isObject(entry) ? shapedLike(blank, entry) : blank);
  const same = (/** @type {E} */ first, /** @type {E} */ second) => JSON.stringify(first) === JSON.stringify(second);
  const get = () => whole(store.get().entry);

  /** @type {(history: History<E>, next: E) => History<E>} */
  const replace = ({ earlier }, next) => {
    const worthKeeping = !same(get(), next) && !same(get(), blank);
    return { entry: next, earlier: worthKeeping ? [...earlier, get()].slice(-DEPTH) : earlier };
  };

  /** What was entered since goes to the far end, so that Undo loses nothing either. @type {(history: History<E>) => History<E>} */
  const undo = ({ earlier }) => ({
    entry: whole(earlier.at(-1)),
    earlier: [...(same(get(), blank) ? [] : [get()]), ...earlier.slice(0, -1)],
  });

  /** It may be taken for the undoing of one tap, so it says what it did and offers the way back. */
  function goBack() {
    const before = get();
    store.dispatch(undo);
    const redo = () => {
      hush();
      store.dispatch(replace, before);
    };
    if (!same(before, blank)) say({ text: "The earlier cards are back.", action: { label: "Redo", run: redo } });
  }

  /** @param {Partial<E>} fields */
  const start = (fields) => store.dispatch(replace, { ...blank, ...fields });

  return {
    get,
    start,
    isBlank: () => same(get(), blank),
    /** @type {<A extends unknown[]>(action: (entry: E, ...args: A) => E, ...args: A) => void} */
    dispatch: (action, ...args) => store.dispatch((history) => ({ ...history, entry: action(get(), ...args) })),
    /** Undo and Clear. @param {(() => void) | null} [stepBack] What Undo does instead, while the entry has steps. */
    buttons: (stepBack) => [
      button("Undo", stepBack ?? goBack, { class: "quiet", disabled: !stepBack && !store.get().earlier.length }),
      button("Clear", () => start({}), { class: "quiet" }),
    ],
  };
}

/** The action of a plain field. @type {<E>(entry: E, fields: Partial<E>) => E} */
export const set = (entry, fields) => ({ ...entry, ...fields });
