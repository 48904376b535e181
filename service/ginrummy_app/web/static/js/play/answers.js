// Everything that the table shows, worked out from the saved game and the API's answers.

/** @import { Api } from "../shared/api.js" */
/** @import { Game, Round } from "./format.js" */
import { question } from "../shared/question.js";
import { catalog, fullRules, needsUpcard } from "../shared/rules.js";
import { NAMES } from "./format.js";
import { lastRound, momentOf, seatOf } from "./game.js";
import { host } from "./host.js";
import { asAt, looking } from "./looking.js";
import { sceneOf } from "./scene.js";

const dealing = question("deal");
const findLimit = question("analyze");
const weighDiscards = question("analyze");
const advise = question("advice");
const keepScore = question("game");

/** @param {Game} game */
export function answers(game) {
  const { rules } = game;
  const full = fullRules(rules);
  const { heard, waiting, failure } = host(game);
  const round = heard && !waiting ? heard.round : lastRound(game);
  const moment = momentOf(round);
  const { picked, hinting } = asAt(looking.get(), moment);
  const sent = heard && round.moves.length === heard.round.moves.length + 1 ? round.moves.at(-1) : undefined;
  const scene = heard && full && sceneOf(heard, sent, full);
  /** Null unless the table shows just what the API last said, so only then can a move be made. */
  const view = heard && scene && !waiting && !heard.unshown ? heard.view : null;

  const deal = dealing(needsUpcard(full) ? { seed: round.seed, rules } : null);
  const first_upcard = deal.reply?.first_upcard;
  const upcardKnown = full !== null && Boolean(first_upcard) === needsUpcard(full);
  const capped = findLimit(deal.reply && { hand: deal.reply.dealer_hand, first_upcard, rules });
  const discarding = view?.phase === "discard" && upcardKnown;
  const discards = weighDiscards(discarding ? { hand: view.hand, first_upcard, rules } : null);
  const position = /** @type {Api["AdviceRequest"] | null | undefined} */ (view?.position);
  const advice = advise(hinting && position ? { ...position, rules } : null);

  const over = view?.phase === "over";
  const result = over && upcardKnown ? resultOf(round, view, first_upcard) : null;
  const rounds = [...game.rounds.slice(0, -1).map((past) => past.result), result].flatMap((row) => row ?? []);
  const sheet = keepScore({ players: NAMES, first_dealer_name: game.rounds[0].dealer, rounds, rules });

  return {
    game,
    full,
    round,
    moment,
    scene,
    view,
    sent,
    over,
    result,
    sheet: sheet.reply,
    upcard: first_upcard,
    limit: needsUpcard(full) ? capped.reply?.knock_limit : full?.knock_limit,
    discards: discards.reply?.discards ?? [],
    picked,
    hinting,
    advice,
    failure:
      [catalog(), { failure }, deal, sheet, advice, capped, discards].find((one) => one.failure)?.failure ?? null,
  };
}

/** @typedef {ReturnType<typeof answers>} Answers */

/** @type {(round: Round, view: Api["View"], first_upcard: string | undefined) => Api["RoundRequest"]} */
function resultOf(round, { score, knocked_by }, first_upcard) {
  if (!score) return { outcome: "dead" };
  return {
    knocker_name: knocked_by === seatOf(round, "You") ? "You" : "Computer",
    knocker: { deadwood: score.knocker.deadwood, big_gin: score.knocker.big_gin },
    defender: { deadwood: score.defender.deadwood },
    first_upcard,
  };
}

/** The game that is being played for: under Hollywood, the first that is still open. @param {Api["GameReply"]} sheet */
export function openGame({ games }) {
  const index = games.findIndex(({ finished }) => !finished);
  return { index, scores: games.at(index)?.running.at(-1) ?? [0, 0] };
}
