// What the table says.

/** @import { Api } from "../shared/api.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Step } from "./scene.js" */
/** @import { Turn } from "./turn.js" */
import { written } from "../shared/cards.js";

const WHILE_WAITING = {
  draw: "Drawing…",
  take: "Taking it…",
  pass: "The computer is playing…",
  discard: "The computer is playing…",
  knock: "Laying down…",
  big_gin: "Laying down…",
};

/** Each action as advice, and as news. */
const VERBS = {
  pass: ["pass", "passed"],
  draw: ["draw", "drew"],
  take: ["take", "took"],
  discard: ["discard", "discarded"],
  knock: ["knock, discarding", "knocked, discarding"],
  big_gin: ["declare big gin", "declared big gin"],
};

/** "take 9♦", or "took 9♦". @type {(move: Pick<Step, "action" | "card">, past?: boolean) => string} */
export function phrase({ action, card }, past = false) {
  const what = card ? written(card) : action === "draw" && "from the stock";
  return VERBS[action][Number(past)] + (what ? ` ${what}` : "");
}

/** The moves, in runs by one player. @param {Step[]} steps */
export function turnsIn(steps) {
  /** @type {Step[][]} */
  const turns = [];
  for (const step of steps) {
    if (turns.at(-1)?.[0].yours === step.yours) turns.at(-1)?.push(step);
    else turns.push([step]);
  }
  return turns;
}

/** @param {Step[]} turn */
export const told = (turn) =>
  `${turn[0].yours ? "You" : "The computer"} ${turn.map((step) => phrase(step, true)).join(" and ")}.`;

/** What has just happened. @param {Answers} now */
export function news({ scene, round }) {
  if (!scene) return "";
  const turn = turnsIn(scene.steps).at(-1);
  return turn ? told(turn) : `${round.dealer === "You" ? "You" : "The computer"} dealt.`;
}

/** What to do next. @type {(now: Answers, turn: Turn) => string} */
export function instruction({ view, scene, sent, failure }, turn) {
  if (failure && !view) return failure.unreachable ? "Waiting for the server. No move is lost." : "Play cannot go on.";
  if (!scene) return "Dealing…";
  if (!view) return WHILE_WAITING[sent?.action ?? "pass"];
  if (turn.discarding) return aboutTheDiscard(turn);
  const top = turn.moves.take?.card;
  if (!top) return "Draw from the stock.";
  if (view.phase === "draw") return `Take ${written(top)}, or draw from the stock.`;
  const last = view.history.some(({ action }) => action === "discard");
  return last ? `Last chance: take ${written(top)} to knock, or pass.` : `Take the upcard, ${written(top)}, or pass.`;
}

/** @param {Turn} turn */
function aboutTheDiscard({ raised, moves, mayGoOut }) {
  if (moves.out?.action === "big_gin") return "Every card melds: big gin!";
  if (!raised) return mayGoOut ? "You can knock, or pick a discard." : "Pick a card to discard.";
  if (!moves.discard) return `You just took ${written(raised)}, so it must stay.`;
  return moves.out ? `Discard ${written(raised)} and knock, or only discard it?` : `Discard ${written(raised)}?`;
}

/** @type {(row: { outcome: Api["View"]["outcome"] | "net", yours: boolean }) => string} `yours` says who scored. */
export function headline({ outcome, yours }) {
  if (outcome === "dead") return "A dead hand";
  if (outcome === "undercut") return yours ? "You undercut the computer" : "The computer undercuts you";
  if (outcome === "knock") return yours ? "Your knock wins" : "The computer's knock wins";
  if (outcome === "gin") return yours ? "Gin!" : "The computer has gin";
  if (outcome === "big_gin") return yours ? "Big gin!" : "The computer has big gin";
  return "A tie";
}
