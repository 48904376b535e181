// Every request of this screen is sent from here: after a tap, on coming to a page, or when another tab has moved.

/** @import { Failure } from "../shared/api.js" */
/** @import { Game, Move } from "./format.js" */
import { ignoreSecondTap } from "../shared/screen.js";
import { answers } from "./answers.js";
import { isDue } from "./exchange.js";
import { change, store } from "./game.js";
import { catchUp, hosted } from "./host.js";
import { onShow, SECOND_TAP_MS } from "./pages.js";

const RETRY_MS = [1000, 2000, 4000, 8000];

let retry = 0;
let tries = 0;

/** Fetches what the page on show still lacks, one request at a time. While the server is away it keeps trying. */
export async function load() {
  clearTimeout(retry);
  for (let next = nextRequest(); next; next = nextRequest()) {
    const failure = await next();
    if (!failure) continue;
    clearTimeout(retry);
    if (failure.unreachable) retry = setTimeout(load, RETRY_MS[Math.min(tries++, RETRY_MS.length - 1)]);
    return;
  }
  tries = 0;
}

/** @type {() => (() => Promise<Failure | null>) | null} */
function nextRequest() {
  const { game } = store.get();
  if (!game || !onShow()) return null;
  if (!hosted(game).upToDate) return () => catchUp(game);
  const unmet = answers(game).needs.find(isDue);
  return unmet ? async () => (await unmet.send()).failure : null;
}

/** @type {(game: Game, move: Move) => void} */
export function makeMove(game, move) {
  ignoreSecondTap(SECOND_TAP_MS);
  store.dispatch(change, game, { move });
  load();
}

for (const event of ["storage", "online", "pageshow", "visibilitychange"]) addEventListener(event, load);
