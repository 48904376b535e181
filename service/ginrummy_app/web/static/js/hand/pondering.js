// What has been tapped on the way to a move. It is not saved, and it lapses when the entry changes.

/** @import { Api } from "../shared/api.js" */
/** @import { Entry } from "./state.js" */
import { createStore } from "../shared/store.js";

const UNTOUCHED = {
  entry: "",
  /** The move about which the player asked "why not?". */
  compared: /** @type {Pick<Api["PastMove"], "action" | "card"> | null} */ (null),
  /** Whether the card that is thrown next goes out. */
  knocking: false,
};

const store = createStore(UNTOUCHED);

/** @param {Entry} entry */
export const pondering = (entry) => (store.get().entry === JSON.stringify(entry) ? store.get() : UNTOUCHED);

/** @type {(entry: Entry, changes: Partial<typeof UNTOUCHED>) => void} */
export const ponder = (entry, changes) =>
  store.dispatch(() => ({ ...pondering(entry), ...changes, entry: JSON.stringify(entry) }));

export const stopPondering = () => store.dispatch(() => UNTOUCHED);
