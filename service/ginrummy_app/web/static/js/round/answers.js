// Everything that the Round screen shows, worked out from the entry and the API's answers.

/** @import { Settled } from "../shared/handoff.js" */
/** @import { Entry } from "./state.js" */
import { Failure } from "../shared/api.js";
import { cardReader } from "../shared/card-text.js";
import { written } from "../shared/cards.js";
import { question } from "../shared/question.js";
import { catalog, fullRules, handSize, needsUpcard, tableRules } from "../shared/rules.js";
import { store } from "./state.js";

/** Typed in place of melds or layoffs, it says that none were laid. */
export const NONE = "none";

const readKnocker = cardReader("/knocker");
const readDefender = cardReader("/defender");
const ruleOnCards = question("dispute");
const ruleOnDeclared = question("dispute");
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
  const cards = {
    knocker: { hand: knocker, discard: discard || undefined },
    defender: { hand: defender },
    first_upcard: upcard || undefined,
  };
  const round = withDeclarations(cards, entry);
  const anyDeclared = JSON.stringify(round) !== JSON.stringify(cards);
  // With nothing declared, so that the lay-downs on offer stay put while one is tried.
  const assumed = ruleOnCards(ready ? { ...cards, rules } : null, ...basis);
  const declared = ruleOnDeclared(ready && anyDeclared ? { ...round, rules } : null, ...basis);
  const ruled = anyDeclared ? { ...declared, last: declared.last ?? assumed.last } : assumed;
  const claim = { points: asTyped(entry.claim), winner: asTyped(entry.claimFor) };
  const dispute = judge(ready && claim.points ? { ...round, rules, claims: [claim] } : null, ...basis);

  const failure = unread ?? catalog().failure ?? ruled.failure ?? dispute.failure;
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
    ruled,
    dispute,
    failure,
  };
}

/** @typedef {ReturnType<typeof answers>} Answers */

/** The API reads text in place of a number, or of a list of cards or melds, and says what is wrong with it. @type {(text: string) => any} */
const asTyped = (text) => text.trim() || undefined;

/** @param {string} text */
export const isNone = (text) => text.trim().toLowerCase() === NONE;

/** @param {string} text */
const asLaid = (text) => (isNone(text) ? [] : asTyped(text));

/** @type {(cards: Settled["round"], entry: Entry) => Settled["round"]} */
const withDeclarations = (cards, entry) => ({
  ...cards,
  knocker: { ...cards.knocker, melds: asLaid(entry.melds), deadwood: asTyped(entry.knockerCount) },
  defender: {
    ...cards.defender,
    melds: asLaid(entry.defenderMelds),
    layoffs: asLaid(entry.layoffs),
    deadwood: asTyped(entry.defenderCount),
  },
});

/** The API would say so too, but only once both hands are whole. @type {(knocker: string[], defender: string[]) => Failure | null} */
function heldTwice(knocker, defender) {
  const card = defender.find((held) => knocker.includes(held));
  if (!card) return null;
  const detail = `${written(card)} is in the knocker's hand too, and the deck has only one.`;
  return new Failure(detail, [{ pointer: "/defender", detail }]);
}
