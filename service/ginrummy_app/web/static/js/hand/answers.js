// Everything that the Hand screen shows, worked out from the entry and the API's answers.

import { cardReader } from "../shared/card-text.js";
import { question } from "../shared/question.js";
import { catalog, fullRules, tableRules } from "../shared/rules.js";
import { position, situation, store } from "./state.js";

const read = cardReader("/hand");
const analyze = question("analyze");
const lookAhead = question("draws");
const advise = question("advice");

export function answers() {
  const entry = store.get();
  const rules = tableRules();
  const full = fullRules(rules);
  const reading = read(entry.text);
  const now = situation(entry, reading.cards, full);
  const { hand, size, drawn, faceUp, taken, upcard, marks } = now;

  const basis = [reading, catalog()];
  const ready = !catalog().failure && !reading.failure && hand.length >= size;
  const about = { hand, rules, first_upcard: upcard || undefined };
  const seen = marks.map(({ card }) => card);
  /** Without the face-up card, ten cards leave nothing to decide. */
  const deciding = drawn || faceUp !== "";
  const analysis = analyze(ready ? { ...about, taken: taken || undefined } : null, ...basis);
  const draws = lookAhead(ready && !drawn ? { ...about, top_discard: faceUp || undefined, seen } : null, ...basis);
  const advice = advise(ready && (deciding || seen.length) ? { ...position(entry, now), rules } : null, ...basis);
  const failure = reading.failure ?? catalog().failure ?? analysis.failure ?? advice.failure ?? draws.failure;
  return { ...now, entry, rules: full, ready, deciding, analysis, draws, advice, failure };
}

/** @typedef {ReturnType<typeof answers>} Answers */
