// What a page shows: the saved game, and the API's answers so far.

/** @import { Api } from "../shared/api.js" */
/** @import { Answer } from "../shared/question.js" */
/** @import { Game, GameRecord, Move } from "./format.js" */
/** @import { Page } from "./pages.js" */
import { question } from "../shared/question.js";
import { RESIGN, YOU } from "./format.js";
import { afterRound, beforeMove } from "./game.js";
import { hosted } from "./host.js";
import { lookingAt } from "./looking.js";
import { currentPage } from "./pages.js";
import { sceneOf } from "./scene.js";

const goingBack = question("play/game");
const tryingOut = question("play/game");
const advising = question("advice");
/** One for each round, so that the summary of a game reuses the reviews already seen. @type {ReturnType<typeof question<"review">>[]} */
const reviewing = [];

/** @param {Game} game */
export function answers(game) {
  const page = currentPage(game);
  const live = hosted(game);
  const earlier = goingBack(live.upToDate ? earlierRecord(game.record, page) : null);
  const inThePast = page.name === "round" || page.name === "again";
  const reply = (inThePast ? earlier.reply : live.heard?.reply) ?? null;
  const [sent, unshown] = inThePast ? [null, 0] : [game.move, live.heard?.unshown ?? 0];
  const yours = reply?.views[0] ?? null;
  /** Null unless the table shows just what the API last said, so only then can a move be made. */
  const view = yours && !sent && !unshown ? yours.view : null;

  const { picked, hinting, tried } = lookingAt(view);
  const position = /** @type {Api["AdviceRequest"] | null | undefined} */ (view?.position);
  const compare = tried ? { action: tried.action, card: tried.card ?? undefined } : undefined;
  const advice = advising(position && (hinting || tried) ? { ...position, compare, rules: game.rules } : null);

  // The API keeps no state, so a move that is sent and not saved only shows what it would do.
  const move = moveToTryOut(page, view);
  const triedOut = tryingOut(
    move && reply && !reply.finished ? { .../** @type {GameRecord} */ (reply.record), move } : null,
  );
  const afterTaking = move?.action === "take" ? triedOut.reply?.views[0].view : null;

  const rounds = game.record.rounds ?? [];
  const dealt = (rounds.length || 1) + Number(sent?.action === "deal");
  const round = inThePast ? page.round : dealt - 1;
  const over = view?.phase === "over";
  const reviewOf = (/** @type {number} */ index, /** @type {Answer<unknown>[]} */ ...before) => {
    reviewing[index] ??= question("review");
    return reviewing[index]({ game: afterRound(game.record, index), round: index, name: YOU }, ...before);
  };
  const review = over ? reviewOf(round) : null;
  const summed = over && reply?.finished && !inThePast;
  /** One after another, since the server takes only so many at once. @type {Answer<Api["ReviewReply"]>[]} */
  const reviews = [];
  for (const index of summed ? rounds.keys() : []) reviews.push(reviewOf(index, ...reviews));

  const states = [live, earlier, triedOut, advice, ...(review ? [review] : []), ...reviews];
  const failure = states.find((state) => state.failure)?.failure ?? null;
  return {
    game,
    page,
    round,
    sheet: reply?.sheet ?? null,
    seat: yours?.seat ?? null,
    scene: yours && sent?.action !== "deal" ? sceneOf(yours, sent, unshown) : null,
    view,
    sent,
    picked,
    hinting,
    tried,
    advice,
    ifResigned: move === RESIGN ? triedOut.reply?.sheet : null,
    /** Whether the last discard would let you go out, once that is known. */
    lastDiscardHelps: afterTaking?.legal_moves.some(({ action }) => action !== "discard"),
    review: review?.reply ?? null,
    reviews: reviews.map((one) => one.reply),
    failure,
    waiting: !failure && states.some((state) => state.waiting),
  };
}

/** @typedef {ReturnType<typeof answers>} Answers */

/** @type {(page: Page, view: Api["View"] | null) => Move | null} */
function moveToTryOut(page, view) {
  if (page.name === "resign") return RESIGN;
  return view?.phase === "offer" && view.draws_left === 0 ? { action: "take", name: YOU } : null;
}

/** The API shows a record's last round, so an earlier moment is the record cut short. @type {(record: GameRecord, page: Page) => GameRecord | null} */
function earlierRecord(record, page) {
  if (page.name === "round") return afterRound(record, page.round);
  return page.name === "again" ? beforeMove(record, page.round, page.move) : null;
}

/**
 * The game that is being played for, and its scores: under Hollywood, the first that is still open.
 * @param {Api["GameReply"]} sheet
 * @param {number} rounds How many of the sheet's rounds to count.
 */
export function openGame({ games, rules }, rounds = Infinity) {
  const open = games.findIndex(({ finished }) => !finished);
  const index = open < 0 ? games.length - 1 : open;
  const name = games.length > 1 ? `Game ${index + 1}` : "Game";
  return {
    terms: rules.target ? `${name} to ${rules.target}` : "No target",
    scores: games[index].running.slice(0, rounds).at(-1) ?? [0, 0],
  };
}
