// The API's last replies about the pad, which are kept for when it cannot be reached.

/** @import { Api } from "../shared/api.js" */
/** @import { Sheet } from "../shared/score-sheet.js" */
import { createSharedStore, isObject, parsed, writeText } from "../shared/saved.js";

/**
 * @typedef {{ request: Api["GameRequest"], reply: Sheet }} Kept
 * @typedef {{ games: Record<string, Kept>, match: Api["MatchReply"] | null }} Last
 */

const VERSION = 1;

/** @type {(kept: any) => boolean} */
const isKept = (kept) =>
  [kept?.request?.rounds, kept?.reply?.rounds, kept?.reply?.games?.[0]?.players].every(Array.isArray);

/** Anything amiss is dropped, as the API can give it again. @type {(text: string | null) => Last} */
function readLast(text) {
  const stored = parsed(text);
  const sound = stored?.version === VERSION && isObject(stored.games) && Object.values(stored.games).every(isKept);
  return sound ? stored : { games: {}, match: null };
}

export const last = createSharedStore({
  key: "gin-rummy.totals",
  read: readLast,
  write: (kept) => JSON.stringify({ ...kept, version: VERSION }),
});

/** Where History keeps who won each of its games. */
export const RESULTS_KEY = "gin-rummy.results";

/** The API's replies can be asked for again, so they make room for what was entered. */
export function dropReplies() {
  last.dispatch(() => ({ games: {}, match: null }));
  writeText(RESULTS_KEY, "");
}
