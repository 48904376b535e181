// What has been picked or asked for at the table, in this tab. None of it is saved.

/** @import { Api } from "../shared/api.js" */
import { createStore } from "../shared/store.js";

/**
 * @typedef {object} Looking
 * @property {Api["View"] | null} view The one in which the rest was chosen. It all lapses with the next move.
 * @property {string | null} picked
 * @property {boolean} hinting
 * @property {Api["LegalMove"] | null} tried The move made on trying a position again.
 */

/** @type {Looking} */
const UNTOUCHED = { view: null, picked: null, hinting: false, tried: null };

const store = createStore(UNTOUCHED);

/** @type {(view: Api["View"] | null) => Looking} */
export const lookingAt = (view) => (view && store.get().view === view ? store.get() : UNTOUCHED);

/** @type {(view: Api["View"] | null, changes: Partial<Looking>) => void} */
export const look = (view, changes) => store.dispatch(() => ({ ...lookingAt(view), ...changes, view }));
