// The address bar: a link opened there becomes the entry, and then the address follows what is entered.

/** @import { Notice } from "../shared/notices.js" */
/** @import { Answers } from "./answers.js" */
import { reveal } from "../shared/notices.js";
import { sameRules, tableRules } from "../shared/rules.js";
import { createStore } from "../shared/store.js";
import { readLink, writeLink } from "./link.js";
import { store } from "./state.js";

/** Safari refuses more than about three changes of address a second. */
const FOLLOW_MS = 350;

/** Why the link in the address could not be opened. It holds until something is entered. */
const refusal = createStore("");
let following = 0;
/** The fragment as last read or written here. Any other is a link that has yet to be opened. */
let known = "";

/** @param {string} fragment */
export function openAddress(fragment) {
  clearTimeout(following);
  known = fragment;
  // On a reload, or on Back, the entry knows more than the address that was written from it.
  const ours = history.state === store.get().opened && !store.isBlank();
  const linked = ours ? null : readLink(fragment);
  refusal.dispatch(() => (typeof linked === "string" ? linked : ""));
  if (!linked) return;
  // Another round's ruling must not stand under a link that failed. Undo brings it back.
  if (typeof linked === "string") return store.start({});
  const { texts, rules, mayBeCut } = linked;
  store.start({ ...texts, linkedRules: sameRules(rules, tableRules()) ? null : rules, opened: fragment, mayBeCut });
  reveal("round-answer");
}

/** @param {Answers} answers */
export function linkTo({ entry, hands, reading, unread, discard, upcard, rules }) {
  const read = !reading && !unread && { knocker: hands.knocker.join(" "), defender: hands.defender.join(" ") };
  return writeLink({ ...entry, ...read, discard, upcard }, rules);
}

/** @param {string} link */
export function followInAddress(link) {
  clearTimeout(following);
  if (refusal.get() && store.isBlank()) return;
  const fragment = store.isBlank() ? "#round" : link;
  const write = (/** @type {string} */ next) => {
    if (location.hash !== known || (next === known && history.state === store.get().opened)) return;
    history.replaceState(store.get().opened, "", next);
    known = location.hash;
  };
  // A reload would open the old link over a blank entry, so that change cannot wait.
  write(store.isBlank() ? fragment : known);
  following = setTimeout(write, FOLLOW_MS, fragment);
}

/** @type {(answers: Answers) => Notice | null} */
export function linkNotice({ entry, full, reading, ready, failure }) {
  if (refusal.get() && store.isBlank()) return { tone: "bad", text: refusal.get() };
  const incomplete = full && !reading && (!ready || failure?.faults.length);
  if (entry.mayBeCut && incomplete)
    return { tone: "warn", text: "This link does not hold a whole round. It may have been cut short." };
  return null;
}
