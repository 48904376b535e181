// What lies on the table at this instant. That runs ahead of the API's view while your discard is on its way, and
// behind it while the computer's moves are played out one by one.

/** @import { Api } from "../shared/api.js" */
/** @import { Move, Round } from "./format.js" */
/** @import { Heard } from "./host.js" */
import { seatOf } from "./game.js";

/**
 * @typedef {Pick<Api["PastMove"], "action" | "card"> & { yours: boolean }} Step
 * @typedef {object} Scene
 * @property {string[][]} melds
 * @property {string[]} loose
 * @property {number} deadwood
 * @property {string[]} pile
 * @property {number} stock
 * @property {Step[]} steps The moves so far.
 * @property {number} held How many cards the computer holds.
 * @property {string[]} pickups Those of them that it took from the pile.
 */

/** @type {Record<string, number>} */
const CARDS_GAINED = { take: 1, draw: 1, discard: -1, knock: -1 };

/** @type {(round: Round, view: Api["View"]) => Step[]} */
export const stepsOf = (round, { history }) =>
  history.map(({ player, action, card }) => ({ action, card, yours: player === seatOf(round, "You") }));

/** @type {(heard: Heard, sent: Move | undefined, rules: Api["RuleSet"]) => Scene} */
export function sceneOf({ round, view, unshown }, sent, rules) {
  const seat = seatOf(round, "You");
  const steps = stepsOf(round, view);
  const pile = [...view.discard_pile];
  let stock = view.stock_count;
  for (const { action, card } of steps.splice(steps.length - unshown).reverse()) {
    if (action === "draw") stock++;
    else if (action === "take" && card) pile.push(card);
    else if (card) pile.pop();
  }
  const thrown = sent && CARDS_GAINED[sent.action] < 0 ? view.hand.find((card) => card === sent.card) : undefined;
  if (sent && thrown) {
    pile.push(thrown);
    steps.push({ action: sent.action, card: thrown, yours: true });
  }
  const kept = (/** @type {string[]} */ cards) => cards.filter((card) => card !== thrown);
  const theirs = steps.filter(({ yours }) => !yours);
  const dealt = rules.hand_size + Number(rules.eleven_card_deal && seat === "dealer");
  return {
    melds: view.melds.map(({ cards }) => kept(cards)),
    loose: kept(view.unmatched),
    deadwood: view.deadwood,
    pile,
    stock,
    steps,
    held: theirs.reduce((count, { action }) => count + (CARDS_GAINED[action] ?? 0), dealt),
    pickups: cardsAfter([], theirs),
  };
}

/** The cards known to be in a hand after its player's moves. @type {(dealt: string[], moves: Pick<Step, "action" | "card">[]) => string[]} */
export function cardsAfter(dealt, moves) {
  const hand = new Set(dealt);
  for (const { action, card } of moves) {
    if (card && CARDS_GAINED[action] > 0) hand.add(card);
    else if (card) hand.delete(card);
  }
  return [...hand];
}
