// Everything that the Hand screen shows, worked out from the entry and the API's answers.

/** @import { Api } from "../shared/api.js" */
/** @import { Entry, Situation } from "./state.js" */
import { cardReader } from "../shared/card-text.js";
import { question } from "../shared/question.js";
import { catalog, fullRules, tableRules } from "../shared/rules.js";
import { gameAfter } from "./game.js";
import { pondering } from "./pondering.js";
import { followedRound, missingFromDeal, sampleDeal } from "./round.js";
import { markedPosition, scores, situation, store } from "./state.js";

/**
 * The cards as they lie now.
 * @typedef {object} Table
 * @property {string[]} hand
 * @property {string[]} pile
 * @property {string[]} theirs The cards that the opponent is known to hold.
 * @property {string} [faceUp] The card that the player may take.
 * @property {Api["AdviceRequest"] | null} position Null where there is nothing to ask the advisor.
 */

const read = cardReader("/hand");
const analyze = question("analyze");
const lookAhead = question("draws");
const advise = question("advice");
const compareMove = question("advice");

export function answers() {
  const entry = store.get();
  const rules = tableRules();
  const full = fullRules(rules);
  const reading = read(entry.text);
  const start = situation(entry, reading.cards, full);
  const readable = !catalog().failure && !reading.failure;

  /** From then on the table is the API's, and no longer the one that is marked. */
  const following = entry.fromDeal || entry.moves.length > 0;
  const sample = sampleDeal(entry, rules);
  const missing = entry.fromDeal && !entry.moves.length ? missingFromDeal(entry, start, sample.reply) : null;
  const markedToMove = start.drawn || (start.hand.length === start.size && start.faceUp !== "");
  const playable = readable && !sample.failure && (following ? !missing : markedToMove);
  const round = followedRound(entry, playable ? start : null, rules, [reading, catalog(), sample]);
  const { replay } = round;

  const marked = readable && start.hand.length >= start.size ? markedTable(entry, start) : null;
  /** While a move is being judged, the round as it stood before. */
  const state = replay.reply ?? (replay.waiting && following ? replay.last : null);
  const table = following ? state && tableIn(state, round.seat) : marked;
  const over = following && state?.phase === "over";
  const deciding = following ? Boolean(table?.position) : markedToMove;

  const basis = following ? [replay] : [reading, catalog()];
  const about = table && !over ? { hand: table.hand, rules, first_upcard: start.upcard || undefined } : null;
  const analysis = analyze(about && { ...about, taken: table?.position?.taken ?? undefined }, ...basis);
  const toDraw = about && table && table.hand.length === start.size;
  const seen = table ? [...table.pile, ...table.theirs].filter((card) => card !== table.faceUp) : [];
  const draws = lookAhead(toDraw ? { ...about, top_discard: table.faceUp, seen } : null, ...basis);
  const position = table?.position ? { ...table.position, ...scores(entry), rules } : null;
  const advice = advise(position, ...basis);
  const { compared, knocking } = pondering(entry);
  const compare = compared && { action: compared.action, card: compared.card ?? undefined };
  const comparison = compareMove(position && compare && { ...position, compare }, ...basis);

  const asked = [reading, catalog(), sample, analysis, advice, draws, comparison, replay, round.scored, round.review];
  return {
    entry,
    rules: full,
    start,
    following,
    correcting: entry.correcting && entry.moves.length > 0,
    missing,
    round,
    game: gameAfter(entry, round, rules),
    state,
    table,
    over,
    deciding,
    knocking,
    compared,
    analysis,
    draws,
    advice,
    comparison,
    failure: asked.find(({ failure }) => failure)?.failure ?? null,
  };
}

/** @typedef {ReturnType<typeof answers>} Answers */

/** @type {(entry: Entry, start: Situation) => Table} */
function markedTable(entry, start) {
  const position = markedPosition(entry, start);
  const { hand, drawn, faceUp, marks } = start;
  return {
    hand,
    pile: position.discard_pile ?? [],
    theirs: position.opponent_known ?? [],
    faceUp: faceUp || undefined,
    position: drawn || faceUp || marks.length ? position : null,
  };
}

/** @type {(state: Api["ReplayReply"], seat: Api["PastMove"]["player"]) => Table} */
function tableIn(state, seat) {
  const { discard_pile, opponent_known, legal_moves, position } = state;
  const take = position && legal_moves.find(({ action }) => action === "take");
  return {
    hand: state[`${seat}_hand`] ?? [],
    pile: discard_pile,
    theirs: opponent_known ?? [],
    faceUp: take?.card ?? undefined,
    position: /** @type {Table["position"]} */ (position),
  };
}
