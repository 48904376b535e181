// The round that is being followed. The page keeps its start and its moves, and /v1/replay says what they come to.

/** @import { Api } from "../shared/api.js" */
/** @import { Answer } from "../shared/question.js" */
/** @import { Rules } from "../shared/rules.js" */
/** @import { Entry, Situation } from "./state.js" */
import { question } from "../shared/question.js";
import { shownFailure } from "./refusals.js";
import { markedPosition, scores, seatOf } from "./state.js";

const sampling = question("replay");
const replaying = question("replay");
const scoring = question("replay");
const reviewing = question("review");

/** Any deal under these rules shows how many cards each seat gets, and whether one is turned up. @type {(entry: Entry, rules: Rules) => Answer<Api["ReplayReply"]>} */
export const sampleDeal = ({ fromDeal }, rules) => sampling(fromDeal ? { seed: 0, moves: [], rules } : null);

/** What is still to be asked about a deal. @type {(entry: Entry, start: Situation, sample: Api["ReplayReply"] | null) => "seat" | "hand" | "upcard" | null} */
export function missingFromDeal({ seat }, { hand, size, upcard }, sample) {
  if (!seat) return "seat";
  if (!sample) return hand.length < size ? "hand" : null;
  if (hand.length !== sample[`${seat}_hand`]?.length) return "hand";
  return !upcard && sample.position?.first_upcard ? "upcard" : null;
}

/**
 * @param {Entry} entry
 * @param {Situation | null} start Null until there is enough of it to ask about.
 * @param {Rules} rules
 * @param {{ waiting: boolean }[]} basis The answers that `start` is built from.
 */
export function followedRound(entry, start, rules, basis) {
  const position = start && !entry.fromDeal ? markedPosition(entry, start) : null;
  const seat = seatOf(entry);
  const dealt = { [`${seat}_hand`]: start?.hand, first_upcard: start?.upcard || undefined };
  const request = start && { ...(position ? { position } : dealt), moves: entry.moves, rules };
  const replay = replaying(request, ...basis);

  const ended = request && replay.reply?.phase === "over" ? replay.reply : null;
  const moves = entry.moves.slice(0, replay.reply?.violation?.move);
  const theirBigGin = ended?.knocked_by !== seat && moves.at(-1)?.action === "big_gin";
  const toShow = (start?.size ?? 0) + Number(theirBigGin);
  const allShown = entry.shown.length === toShow;
  const scoredAsSent = scoring(ended && allShown ? { ...request, moves, shown: entry.shown } : null);
  const scored = { ...scoredAsSent, failure: shownFailure(scoredAsSent, seat) };
  const shown = scored.reply?.score ? entry.shown : undefined;
  const review = reviewing(ended && { ...request, moves, shown, ...scoresBySeat(entry, seat) }, scored);
  /** The round's end, with its score where that is known. */
  const result = shown ? scored.reply : ended;
  return { seat, moves, replay, toShow, scored, result, review };
}

/** @type {(entry: Entry, seat: Api["PastMove"]["player"]) => Pick<Api["ReviewRequest"], "dealer_score" | "non_dealer_score">} */
function scoresBySeat(entry, seat) {
  const { my_score: mine, opponent_score: theirs } = scores(entry) ?? {};
  if (seat === "dealer") return { dealer_score: mine, non_dealer_score: theirs };
  return { dealer_score: theirs, non_dealer_score: mine };
}
