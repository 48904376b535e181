// @ts-nocheck
// The form that adds a round to the pad, or edits one.

import { needsUpcard } from "../shared/rules.js";
import { ask, Failure } from "./old/api.js";
import { DECK, offerCards } from "./old/cards.js";
import { announce, byId, showField } from "./old/dom.js";
import { clearFaults, showFailure } from "./old/faults.js";
import { changePad, currentPad, gameRequest } from "./pad.js";

const CHECK_MS = 1000;

const form = byId("pad-form");
const field = form.elements;
const submit = byId("pad-submit");
let rules = {};
/** The round being edited, or null when adding. */
let editing = null;

export function fitFormToRules(full) {
  rules = full;
  arrange();
}

export function editRound(round) {
  const lastUsed = field.form.value === "points" ? "points" : "count";
  form.reset();
  field.form.value = lastUsed;
  clearFaults(form);
  editing = round;
  if (round) fillIn(round);
  const number = currentPad().rounds.indexOf(round) + 1;
  byId("pad-form-title").textContent = round ? `Edit round ${number}` : "Add a round";
  submit.textContent = round ? "Save round" : "Add round";
  byId("pad-cancel").hidden = byId("pad-delete").hidden = !round;
  arrange();
  if (round) {
    form.scrollIntoView({ block: "center" });
    form.querySelector("[name=form]:checked").focus({ preventScroll: true });
  }
}

/** The control that had the focus may be about to hide. */
function finish() {
  editRound(null);
  byId("pad-form-title").focus({ preventScroll: true });
}

function fillIn(round) {
  const { knocker, defender } = round;
  field.form.value = knocker ? (knocker.hand ? "cards" : "count") : "winner_seat" in round ? "points" : "nobody";
  field.seat.value = round.knocker_seat ?? round.winner_seat ?? 0;
  field.knocker.value = knocker?.deadwood ?? "";
  field.defender.value = defender?.deadwood ?? "";
  field.big_gin.checked = Boolean(knocker?.big_gin);
  field.points.value = round.final_points ?? round.points_before_bonus ?? "";
  field.final.checked = "final_points" in round;
  field.upcard.value = round.first_upcard ?? "";
  if (!knocker) field["winner_seat" in round ? "won" : "nobody"].value = round.outcome;
  if (knocker?.hand)
    byId("pad-cards").textContent = `Knocker: ${knocker.hand.join(" ")}. Defender: ${defender.hand?.join(" ")}.`;
}

function arrange() {
  const kind = field.form.value;
  for (const part of form.querySelectorAll("[data-forms]")) part.hidden = !part.dataset.forms.split(" ").includes(kind);
  form.querySelector("[value=cards]").closest("label").hidden = !editing?.knocker?.hand;
  field.big_gin.closest("label").hidden = !rules.big_gin_bonus && !field.big_gin.checked;
  showField(field.upcard, needsUpcard(rules));
  byId("pad-who").textContent = kind === "points" ? "Who scored?" : "Who knocked?";
}

/** A number where it is one. Anything else is sent as typed, for the API to say what is wrong. */
function typed(input) {
  const text = input.value.trim();
  return /^[0-9]{1,9}$/.test(text) ? Number(text) : text;
}

function enteredRound() {
  const kind = field.form.value;
  const seat = Number(field.seat.value);
  const upcard = field.upcard.value && { first_upcard: field.upcard.value };
  if (kind === "nobody") return { outcome: field.nobody.value };
  if (kind === "cards") return { knocker_seat: seat, knocker: editing.knocker, defender: editing.defender, ...upcard };
  if (kind === "points") {
    const name = field.final.checked ? "final_points" : "points_before_bonus";
    return { winner_seat: seat, outcome: field.won.value, [name]: typed(field.points), ...upcard };
  }
  const knocker = field.big_gin.checked
    ? { deadwood: typed(field.knocker) || 0, big_gin: true }
    : { deadwood: typed(field.knocker) };
  return { knocker_seat: seat, knocker, defender: { deadwood: typed(field.defender) }, ...upcard };
}

/** The API's objections to this round alone. If it cannot be reached there are none, and the round is kept. */
async function objections(round) {
  const blank = [...form.querySelectorAll("[inputmode]")].filter((input) => input.offsetParent && !input.value.trim());
  const missing = blank.filter((input) => input !== field.knocker || !field.big_gin.checked);
  if (missing.length)
    return missing.map((input) => ({
      pointer: `/rounds/0${input.dataset.pointer.split(" ")[0]}`,
      detail: "Enter a number.",
    }));
  try {
    await ask("game", gameRequest({ ...currentPad(), rounds: [round] }));
    return [];
  } catch (failure) {
    return failure.faults.filter((fault) => fault.pointer.startsWith("/rounds/0"));
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const [round, replaced] = [enteredRound(), editing];
  form.setAttribute("aria-busy", "true");
  // On a slow network the round is kept unchecked, and any fault then shows in its row.
  const faults = await Promise.race([objections(round), new Promise((done) => setTimeout(done, CHECK_MS, []))]);
  form.removeAttribute("aria-busy");
  if (faults.length) {
    showFailure(form, new Failure("", faults), { prefix: "/rounds/0" });
    return form.querySelector("[aria-invalid]")?.focus();
  }
  if (editing !== replaced) return; // The edit was cancelled meanwhile.
  finish();
  changePad(({ rounds }) => ({
    rounds: replaced ? rounds.map((old) => (old === replaced ? round : old)) : [...rounds, round],
  }));
  announce(replaced ? "Round saved." : "Round added.");
});

offerCards(field.upcard, DECK, "Choose");
form.addEventListener("change", arrange);
byId("pad-cancel").addEventListener("click", finish);
byId("pad-delete").addEventListener("click", () => {
  const deleted = editing;
  finish();
  changePad(({ rounds }) => ({ rounds: rounds.filter((round) => round !== deleted) }));
  announce("Round deleted.");
});
// The second click of a double click would complain of the emptied form.
submit.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
addEventListener("pad-changed", () => {
  if (editing && !currentPad().rounds.includes(editing)) editRound(null);
});
arrange();
