// Settled rounds on their way to the score pad, which asks who knocked. They wait here, over a reload too.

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
  { rounds: /** @type {Settled[]} */ ([]) },
  { version: 2, migrate: ({ settled }) => ({ rounds: settled ? [settled] : [] }), lasting: false },
);

export const settledRounds = () => store.get().rounds;

/** Call once the rounds are on the pad. */
export const dropSettled = () => store.dispatch(() => ({ rounds: [] }));

/** @param {Settled} settled */
export function sendToPad(settled) {
  store.dispatch(({ rounds }) => ({ rounds: [...rounds, settled] })); // The pad may not have opened for the last.
  goTo("pad");
}
