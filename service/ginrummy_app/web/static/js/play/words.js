// What the table says.

/** @import { Api } from "../shared/api.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Turn } from "./turn.js" */
import { written } from "../shared/cards.js";
import { told, turnsIn } from "../shared/moves.js";
import { YOU } from "./format.js";

const WHILE_WAITING = {
  resign: "Resigning…",
  deal: "Dealing…",
  draw: "Drawing…",
  take: "Taking it…",
  pass: "The computer is playing…",
  discard: "The computer is playing…",
  knock: "Laying down…",
  big_gin: "Laying down…",
};

/** @type {(turn: Api["PastMove"][], yourSeat: Api["PastMove"]["player"]) => string} */
export const toldAtTable = (turn, yourSeat) => told(turn[0].player === yourSeat ? "You" : "The computer", turn);

/** What has just happened. @param {Answers} now */
export function news({ scene }) {
  if (!scene) return "";
  const turn = turnsIn(scene.history).at(-1);
  return turn ? toldAtTable(turn, scene.seat) : `${scene.seat === "dealer" ? "You" : "The computer"} dealt.`;
}

/** What to do next. @type {(now: Answers, turn: Turn) => string} */
export function instruction({ view, scene, sent, failure, lastDiscardHelps }, turn) {
  if (failure && !view) return failure.unreachable ? "Waiting for an answer. No move is lost." : "Play cannot go on.";
  if (!scene) return "Dealing…";
  if (!view) return WHILE_WAITING[sent?.action ?? "pass"];
  if (turn.discarding) return aboutTheDiscard(turn);
  const top = turn.moves.take?.card;
  if (!top) return "Draw from the stock.";
  if (view.phase === "draw") return `Take ${written(top)}, or draw from the stock.`;
  if (view.draws_left > 0) return `Take the upcard, ${written(top)}, or pass.`;
  if (lastDiscardHelps === undefined) return `Take ${written(top)}, or pass.`;
  return lastDiscardHelps
    ? `Last chance: take ${written(top)} to go out, or pass.`
    : `You cannot go out with ${written(top)}, so pass.`;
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

/** Of a finished game, or of most of Hollywood's three. @param {Api["GameReply"]} sheet */
export const youWon = (sheet) => yourWins(sheet) > sheet.games.length / 2;

/** @param {Api["GameReply"]} sheet */
const yourWins = ({ games }) => games.filter(({ winner_name }) => winner_name === YOU).length;

/** @param {Api["GameReply"]} sheet */
export function whoWins(sheet) {
  const swept = yourWins(sheet) % sheet.games.length === 0;
  const taken = sheet.games.length === 1 ? "the game" : swept ? "all three games" : "two games to one";
  return `${youWon(sheet) ? "You win" : "The computer wins"} ${taken}`;
}

/** @param {Api["GameReply"]} sheet */
export function finalScore({ games }) {
  const totals = [0, 1].map((side) => games.reduce((total, { players }) => total + players[side].total, 0));
  const bonuses = games.some(({ players }) => players.some(({ points, total }) => total !== points));
  return `You ${totals[0]} · Computer ${totals[1]}${bonuses ? ", with bonuses" : ""}`;
}

/** @param {Api["GameReply"]} sheet */
export function resignation({ games, rules }) {
  if (!rules.target) return "You resigned.";
  const where = games.length > 1 ? " in each open game" : "";
  return `You resigned, so the computer's score${where} is raised to ${rules.target}.`;
}
