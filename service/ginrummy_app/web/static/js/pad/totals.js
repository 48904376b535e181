// The API's answers about the pad, or the last that it gave.

import { question } from "../shared/question.js";
import { fullRules } from "../shared/rules.js";
import { played } from "./evening.js";
import { same } from "./format.js";
/** @import { Api, Failure } from "../shared/api.js" */
/** @import { Sheet } from "../shared/score-sheet.js" */
/** @import { Evening, Game, Round } from "./format.js" */
/** @import { Kept } from "./last-totals.js" */
import { last } from "./last-totals.js";
import { gameRequest, matchRequest, rulesOf } from "./requests.js";
import { sidesOf } from "./seating.js";

/**
 * @typedef {object} Totals
 * @property {Sheet | null} reply To the game as it stands. Nothing else may be acted on.
 * @property {Sheet | null} shown That, or else the last reply, which must be marked as old.
 * @property {number} scored How many of the first rounds `shown` still speaks for.
 * @property {Failure | null} failure
 * @property {boolean} waiting
 *
 * @typedef {object} Tally
 * @property {boolean} asked
 * @property {Api["MatchReply"] | null} reply
 * @property {Api["MatchReply"] | null} shown
 * @property {Failure | null} failure
 */

/** @type {Map<string, ReturnType<typeof question<"game">>>} */
const questions = new Map();
const match = question("match");
/** Each reply is saved once, or two tabs would answer each other's writes for ever. @type {WeakSet<object>} */
const saved = new WeakSet();

/** @type {(game: Game) => Kept | undefined} */
const keptFor = ({ id }) => (Object.hasOwn(last.get().games, id) ? last.get().games[id] : undefined);

/** @type {(game: Game) => Totals} */
export function totalsOf(game) {
  const request = gameRequest(game);
  const ask = questions.get(game.id) ?? question("game");
  questions.set(game.id, ask);
  const { reply, failure, waiting } = ask(request);
  if (reply) return { reply, shown: reply, scored: game.rounds.length, failure, waiting };
  const kept = keptFor(game);
  if (kept?.reply.games[0].players.length !== sidesOf(game).length) {
    return { reply, shown: null, scored: 0, failure, waiting };
  }
  const rounds = request.rounds ?? [];
  let scored = 0;
  while (scored < rounds.length && same(rounds[scored], kept.request.rounds?.[scored])) scored++;
  return { reply, shown: kept.reply, scored, failure, waiting };
}

/** A game that is put away, and has not changed since it was added up, is not sent again. @type {(game: Game) => Totals} */
export function earlierTotalsOf(game) {
  const kept = keptFor(game);
  if (!kept || !same(kept.request, gameRequest(game))) return totalsOf(game);
  return { reply: kept.reply, shown: kept.reply, scored: game.rounds.length, failure: null, waiting: false };
}

/** @type {(evening: Evening, wanted: boolean) => Tally} */
export function tallyOf(evening, wanted) {
  const request = wanted ? matchRequest(evening) : null;
  const { reply, failure } = match(request);
  return { asked: request !== null, reply, failure, shown: request && (reply ?? last.get().match) };
}

/** @type {(evening: Evening, totals: Totals[], tally: Tally) => void} */
export function keepAsLast(evening, totals, tally) {
  const fresh = [...totals, tally].flatMap(({ reply }) => (reply && !saved.has(reply) ? [reply] : []));
  const { games, match: lastMatch } = last.get();
  if (fresh.every((reply) => Object.values(games).some((kept) => kept.reply === reply))) return;
  for (const reply of fresh) saved.add(reply);
  const entries = evening.games.flatMap((game, at) => {
    const { reply } = totals[at];
    const kept = reply ? { request: gameRequest(game), reply: withoutWorking(reply) } : keptFor(game);
    return kept ? [[game.id, kept]] : [];
  });
  const stillOurs = played(evening).length ? lastMatch : null;
  last.dispatch(() => ({ games: Object.fromEntries(entries), match: tally.reply ?? stillOurs }));
}

/** When the evening is swapped for another, its last totals must not show under the new names. @param {Evening} evening */
export function forgetOtherTotals({ games }) {
  const entries = games.flatMap((game) => {
    const kept = keptFor(game);
    return kept && same(kept.request, gameRequest(game)) ? [[game.id, kept]] : [];
  });
  last.dispatch(() => ({ games: Object.fromEntries(entries), match: null }));
}

/** Each round's own working is most of a reply, and the pad does not show it. @type {(reply: Sheet) => Sheet} */
const withoutWorking = (reply) => JSON.parse(JSON.stringify(reply, (name, value) => (name === "score" ? null : value)));

/** Every rule's value for a game, or null if that is not known yet. @type {(game: Game) => Api["RuleSet"] | null} */
export function rulesInFull(game) {
  const rules = rulesOf(game);
  const kept = Object.values(last.get().games).find(({ request }) => same(request.rules, rules));
  return kept?.reply.rules ?? fullRules(rules);
}

/** The faults in a round, with pointers that start at the round. @type {(totals: Totals, index: number) => { pointer: string, detail: string }[]} */
export function faultsIn({ failure }, index) {
  const start = `/rounds/${index}`;
  return (failure?.faults ?? [])
    .filter(({ pointer }) => `${pointer}/`.startsWith(`${start}/`))
    .map(({ pointer, detail }) => ({ pointer: pointer.slice(start.length), detail }));
}

/** The warnings about a round that nobody has answered. @type {(totals: Totals, round: Round, index: number) => { code: string, detail: string }[]} */
export const doubtsAbout = ({ reply }, { confirmed }, index) =>
  (reply?.warnings ?? []).filter(({ round, code }) => round === index && !confirmed?.includes(code));
