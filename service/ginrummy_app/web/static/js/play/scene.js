// What lies on the table at this instant. That runs ahead of the API's view while your discard is on its way, and
// behind it while the computer's moves are played out one by one.

/** @import { Api } from "../shared/api.js" */
/** @import { Move } from "./format.js" */

/** @typedef {Api["View"] & { seat: Api["PlayerView"]["seat"] }} Scene A view, with only its cards and counts moved. */

/** @type {(yours: Api["PlayerView"], sent: Move | null, unshown: number) => Scene} */
export function sceneOf({ seat, view }, sent, unshown) {
  let scene = { ...view, seat };
  for (let left = unshown; left > 0; left--) scene = beforeLastMove(scene);
  if (sent?.card && (sent.action === "discard" || sent.action === "knock"))
    return afterThrowing(scene, sent.action, sent.card);
  return scene;
}

/** Takes back the computer's last move. @type {(scene: Scene) => Scene} */
function beforeLastMove(scene) {
  const { discard_pile: pile, opponent_count: held } = scene;
  const { action, card } = scene.history[scene.history.length - 1];
  const before = { ...scene, history: scene.history.slice(0, -1) };
  if (action === "draw") return { ...before, stock_count: scene.stock_count + 1, opponent_count: held - 1 };
  if (!card) return before;
  if (action !== "take") return { ...before, discard_pile: pile.slice(0, -1), opponent_count: held + 1 };
  const opponent_known = scene.opponent_known.filter((known) => known !== card);
  return { ...before, discard_pile: [...pile, card], opponent_count: held - 1, opponent_known };
}

/** @type {(scene: Scene, action: "discard" | "knock", card: string) => Scene} */
function afterThrowing(scene, action, card) {
  const kept = (/** @type {string[]} */ cards) => cards.filter((held) => held !== card);
  return {
    ...scene,
    melds: scene.melds.map((meld) => ({ ...meld, cards: kept(meld.cards) })),
    unmatched: kept(scene.unmatched),
    discard_pile: [...scene.discard_pile, card],
    history: [...scene.history, { player: scene.seat, action, card }],
  };
}
