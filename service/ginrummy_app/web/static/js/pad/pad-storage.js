// @ts-nocheck
// The pad in the browser's storage. Saved pads must open for ever: docs/page.md has the format.

const KEY = "gin-rummy.pad";
const VERSION = 1;
const SLOT = /^gin-rummy\.pad(?:\.([0-9]+))?$/;

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isSeat = (value) => value === 0 || value === 1;

function isRound(round) {
  if (!isObject(round)) return false;
  if ("knocker_seat" in round) return isSeat(round.knocker_seat) && isSide(round.knocker) && isSide(round.defender);
  return typeof round.outcome === "string" && (!("winner_seat" in round) || isSeat(round.winner_seat));
}

function isSide(side) {
  return isObject(side) && (!("hand" in side) || Array.isArray(side.hand));
}

/** The pad in a stored text, or null if this release cannot read it. */
function parse(text) {
  try {
    const { version, ...pad } = JSON.parse(text);
    const { players, first_dealer_seat, rules, rounds } = pad;
    const named = players.length === 2 && players.every((name) => typeof name === "string");
    return version === VERSION && named && isSeat(first_dealer_seat) && isObject(rules) && rounds.every(isRound)
      ? pad
      : null;
  } catch {
    return null;
  }
}

/** The newest slot is the pad. If that cannot be read it is left as it is, and the next slot is used. */
function survey() {
  const slots = Object.keys(localStorage)
    .filter((key) => SLOT.test(key))
    .map((key) => ({ key, number: Number(SLOT.exec(key)[1] ?? 1), text: localStorage.getItem(key) }))
    .map((slot) => ({ ...slot, pad: parse(slot.text) }))
    .sort((a, b) => a.number - b.number);
  const newest = slots.at(-1);
  return {
    key: !newest ? KEY : newest.pad ? newest.key : `${KEY}.${newest.number + 1}`,
    pad: newest?.pad ?? null,
    unreadable: slots.filter((slot) => !slot.pad),
  };
}

export function loadPad() {
  try {
    return { ...survey(), works: true };
  } catch {
    return { pad: null, unreadable: [], works: false };
  }
}

/** Says whether the browser kept it. */
export function savePad(pad) {
  try {
    localStorage.setItem(survey().key, JSON.stringify({ version: VERSION, ...pad }));
    return true;
  } catch {
    return false;
  }
}
