// Stores that outlive the page. A browser may refuse storage or run out of it, and they then work from memory.

/** @import { Store } from "./store.js" */
import { redraw } from "./store.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {(key: string, area?: Area) => string | null} */
export function readText(key, area = "localStorage") {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the browser kept it. @type {(key: string, text: string, area?: Area) => boolean} */
export function writeText(key, text, area = "localStorage") {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Null where there is no text, or it is not JSON. @type {(text: string | null) => any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * A store that every tab shares. It is read again before each action, so no tab writes over what it has not seen.
 * @template S
 * @param {object} format
 * @param {string} format.key
 * @param {(text: string | null) => S} format.read
 * @param {(state: S) => string} format.write
 * @returns {Store<S> & { isSaved: () => boolean }}
 */
export function createSharedStore({ key, read, write }) {
  let text = readText(key);
  let state = read(text);
  let saved = true;
  function get() {
    const stored = readText(key);
    if (stored !== text) [text, state] = [stored, read(stored)];
    return state;
  }
  return {
    get,
    isSaved: () => saved,
    dispatch(action, ...args) {
      const next = action(get(), ...args);
      if (next === state) return;
      state = next;
      const written = write(state);
      saved = writeText(key, written);
      if (saved) text = written;
      redraw();
    },
  };
}

/**
 * What is being entered in this tab. A reload keeps it, and with `lasting` a new tab starts from the latest of any.
 * @template {Record<string, unknown>} S
 * @param {string} key
 * @param {S} blank A stored field that is missing, or of another type, takes its value from here.
 * @param {object} [format]
 * @param {number} [format.version] Every earlier version opens too.
 * @param {(stored: any) => Record<string, unknown>} [format.migrate] For an earlier version that needs more than blanks.
 * @param {boolean} [format.lasting]
 * @returns {Store<S>}
 */
export function createDraftStore(key, blank, { version = 1, migrate = (stored) => stored, lasting = true } = {}) {
  const stored = parsed(readText(key, "sessionStorage") ?? (lasting ? readText(key) : null));
  const readable = stored?.version >= 1 && stored.version <= version;
  let state = readable ? shapedLike(blank, stored.version < version ? migrate(stored) : stored) : blank;
  return {
    get: () => state,
    dispatch(action, ...args) {
      state = action(state, ...args);
      const text = JSON.stringify({ ...state, version });
      writeText(key, text, "sessionStorage");
      if (lasting) writeText(key, text);
      redraw();
    },
  };
}

/** @type {<S extends Record<string, unknown>>(blank: S, stored: Record<string, unknown>) => S} */
export function shapedLike(blank, stored) {
  const kind = (/** @type {unknown} */ value) => (Array.isArray(value) ? "list" : typeof value);
  const fits = Object.keys(blank).filter((name) => kind(stored[name]) === kind(blank[name]));
  return { ...blank, ...Object.fromEntries(fits.map((name) => [name, stored[name]])) };
}

addEventListener("storage", redraw);
// A page that was frozen in the background was told of no changes.
addEventListener("pageshow", redraw);
document.addEventListener("visibilitychange", redraw);
