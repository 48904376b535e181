// Moves, in words.

/** @import { Api } from "./api.js" */
import { written } from "./cards.js";

/** @typedef {Pick<Api["PastMove"], "action" | "card">} Move */

/** Each action as advice, and as news. */
const VERBS = {
  pass: ["pass", "passed"],
  draw: ["draw", "drew"],
  take: ["take", "took"],
  discard: ["discard", "discarded"],
  knock: ["knock", "knocked"],
  big_gin: ["declare big gin", "declared big gin"],
};

/** "take 9♦", or "took 9♦". @type {(move: Move, past?: boolean) => string} */
export function phrase({ action, card }, past = false) {
  const verb = VERBS[action][Number(past)];
  if (!card) return action === "draw" ? `${verb} from the stock` : verb;
  return action === "knock" ? `${verb}, discarding ${written(card)}` : `${verb} ${written(card)}`;
}

/** An option of the advice as a heading, such as "Take 9♦". @type {(option: Api["Decision"]["best"]) => string} */
export function moveName(option) {
  if (option.action === "knock" && option.card && option.deadwood === 0)
    return `Go gin, discarding ${written(option.card)}`;
  const words = phrase(option);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The moves, in runs by one player. @param {Api["PastMove"][]} moves */
export function turnsIn(moves) {
  /** @type {Api["PastMove"][][]} */
  const turns = [];
  for (const move of moves) {
    if (turns.at(-1)?.[0].player === move.player) turns.at(-1)?.push(move);
    else turns.push([move]);
  }
  return turns;
}

/** "You drew 4♦ and discarded K♠." @type {(who: string, turn: Move[]) => string} */
export const told = (who, turn) => `${who} ${turn.map((move) => phrase(move, true)).join(" and ")}.`;

/** @type {Record<NonNullable<Api["View"]["dead_reason"]>, string>} */
const WHY_DEAD = {
  stock: "The stock ran down and nobody went out",
  thrown_back: "Each player in turn took the face-up card and threw it back",
  move_limit: "The round reached the most moves allowed",
};

/** @type {(round: Pick<Api["View"], "dead_reason">) => string} */
export const whyDead = ({ dead_reason }) =>
  `${dead_reason ? WHY_DEAD[dead_reason] : "Nobody went out"}, so nobody scores.`;

const DRAWS_TO_WARN_OF = 4;

/** Says so when a dead hand is near. @type {(round: Pick<Api["View"], "draws_left" | "position">) => string | null} */
export function deadHandWarning({ draws_left, position }) {
  if (position?.opponent_threw_back && position.taken)
    return `If you throw ${written(position.taken)} back too, the hand is dead.`;
  if (draws_left > DRAWS_TO_WARN_OF) return null;
  if (draws_left === 0) return "No draws are left: unless somebody goes out now, the hand is dead.";
  return `${draws_left === 1 ? "One draw is" : `${draws_left} draws are`} left before the hand is dead.`;
}
