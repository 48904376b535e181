// Everything that the Round screen shows, worked out from the entry and the API's answers.

/** @import { Api } from "../shared/api.js" */
import { Failure } from "../shared/api.js";
import { cardReader } from "../shared/card-text.js";
import { written } from "../shared/cards.js";
import { question } from "../shared/question.js";
import { catalog, fullRules, handSize, needsUpcard, tableRules } from "../shared/rules.js";
import { store } from "./state.js";

export const NO_MELDS = "none";

const readKnocker = cardReader("/knocker");
const readDefender = cardReader("/defender");
const scoreAssumed = question("score");
const scoreDeclared = question("score");
const judge = question("dispute");

export function answers() {
  const entry = store.get();
  const rules = entry.linkedRules ?? tableRules();
  const full = fullRules(rules);
  const size = handSize(full);
  const readings = [readKnocker(entry.knocker), readDefender(entry.defender)];
  const [knocker, defender] = readings.map(({ cards }) => cards);
  const reading = readings.some(({ waiting }) => waiting);
  const unread = readings[0].failure ?? readings[1].failure ?? (reading ? null : heldTwice(knocker, defender));
  const ready = !catalog().failure && !unread && knocker.length >= size && defender.length >= size;

  const basis = [...readings, catalog()];
  const discard = knocker.length > size && knocker.includes(entry.discard) ? entry.discard : "";
  const upcard = needsUpcard(full) ? entry.upcard : "";
  const melds = declaredMelds(entry.melds);
  /** @param {typeof melds} laid */
  const roundWith = (laid) => ({
    knocker: { hand: knocker, melds: laid, discard: discard || undefined },
    defender: { hand: defender },
    first_upcard: upcard || undefined,
  });
  const round = roundWith(melds);
  // With nothing declared, so that the lay-downs on offer stay put while one is tried.
  const assumed = scoreAssumed(ready ? { ...roundWith(undefined), rules } : null, ...basis);
  const declared = scoreDeclared(ready && melds ? { ...round, rules } : null, ...basis);
  const score = melds ? { ...declared, last: declared.last ?? assumed.last } : assumed;
  const claim = /** @type {Api["ClaimRequest"]} */ (
    /** @type {unknown} */ ({ points: entry.claim.trim(), winner: entry.claimFor || undefined })
  );
  const dispute = judge(ready && claim.points ? { ...round, rules, claims: [claim] } : null, ...basis);

  const failure = unread ?? catalog().failure ?? score.failure ?? dispute.failure;
  const hands = { knocker, defender };
  return {
    entry,
    rules,
    full,
    size,
    hands,
    reading,
    unread,
    ready,
    discard,
    upcard,
    round,
    assumed,
    score,
    dispute,
    failure,
  };
}

/** @typedef {ReturnType<typeof answers>} Answers */

/** Each meld goes as it was typed, which the API takes in place of an object. @param {string} text */
function declaredMelds(text) {
  if (!text.trim()) return undefined;
  const melds = text.trim().toLowerCase() === NO_MELDS ? [] : text.split(/[,;|]/).filter((meld) => meld.trim());
  return /** @type {Api["MeldRequest"][]} */ (/** @type {unknown} */ (melds));
}

/** The API would say so too, but only once both hands are whole. @type {(knocker: string[], defender: string[]) => Failure | null} */
function heldTwice(knocker, defender) {
  const card = defender.find((held) => knocker.includes(held));
  if (!card) return null;
  const detail = `${written(card)} is in the knocker's hand too, and the deck has only one.`;
  return new Failure(detail, [{ pointer: "/defender", detail }]);
}
