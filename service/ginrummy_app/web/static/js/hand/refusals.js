// The API's refusals, in the player's words. It names seats, which a player who joined in mid-round has never given.

/** @import { Api } from "../shared/api.js" */
/** @import { Answer } from "../shared/question.js" */
/** @import { Seat } from "./state.js" */
import { Failure } from "../shared/api.js";
import { written } from "../shared/cards.js";

/** @type {(detail: string, seat: Seat) => string} */
export function toThePlayer(detail, seat) {
  return detail.replace(/([Tt]he) (non-dealer|dealer)('s| does)?/g, (whole, article, name, rest = "") => {
    if (name !== seat.replace("_", "-")) return whole.replace(name, "opponent");
    return (article === "The" ? "You" : "you") + (rest === "'s" ? "r" : rest.replace(/e?s$/, ""));
  });
}

/** Why the opponent's cards get no score, whether the API refuses them or the going out. @type {(scored: Answer<Api["ReplayReply"]>, seat: Seat) => Failure | null} */
export function shownFailure({ reply, failure }, seat) {
  if (failure?.unreachable) return failure;
  const why = reply?.violation ? whyNotOut(reply.violation) : failure?.faults[0].detail;
  if (!why) return null;
  const detail = toThePlayer(why, seat).replace(/\b(10|[2-9AJQK])[CDHS]\b/g, written);
  return new Failure(detail, [{ pointer: "/shown", detail }]);
}

/** @param {Api["Violation"]} violation */
function whyNotOut({ code, detail, params }) {
  // The API takes a card of theirs that is not shown for their discard, but more likely it was not tapped.
  if (code === "discarded_taken_card") return `They have just taken ${params.card}, so it must be among their cards.`;
  return `They cannot have gone out with these cards. ${detail}`;
}
