// A settled round on its way to the score pad, which asks who knocked. It waits here, over a reload too.

/** @import { Api } from "./api.js" */
/** @import { Rules } from "./rules.js" */
import { createDraftStore } from "./saved.js";
import { goTo } from "./screen.js";

/**
 * @typedef {object} Settled
 * @property {Omit<Api["ScoreRequest"], "rules">} round As /v1/game takes it, but for the knocker's name.
 * @property {Rules} rules Those that it was settled by, which a link may have brought.
 * @property {Pick<Api["Score"], "outcome" | "winner" | "points">} ruling
 */

const store = createDraftStore(
  "gin-rummy.settled",
  { settled: /** @type {Settled | null} */ (null) },
  { lasting: false },
);

export const settledRound = () => store.get().settled;

/** Call once the round is on the pad, or is not wanted. */
export const dropSettled = () => store.dispatch(() => ({ settled: null }));

/** @param {Settled} settled */
export function sendToPad(settled) {
  store.dispatch(() => ({ settled }));
  goTo("pad");
}
