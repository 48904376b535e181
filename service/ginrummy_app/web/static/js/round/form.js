// Entering both hands.

/** @import { Mark } from "../shared/deck.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Role } from "./state.js" */
import { cardField, spelledOut, tapInto } from "../shared/card-text.js";
import { written } from "../shared/cards.js";
import { cardMenu, segments } from "../shared/controls.js";
import { deck } from "../shared/deck.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { announce, hush, say } from "../shared/notices.js";
import { needsUpcard } from "../shared/rules.js";
import { titled } from "../shared/words.js";
import { hold, OTHER, store } from "./state.js";

/** The parts of a side that have fields of their own. Any other fault in a side is shown at its cards. */
const SIDE_FIELDS = {
  "/knocker/melds": "laydown-text",
  "/knocker/discard": "round-discard",
  "/knocker/deadwood": "knocker-count",
  "/defender/melds": "defender-melds",
  "/defender/layoffs": "defender-layoffs",
  "/defender/deadwood": "defender-count",
};

/** The id of the field for each part of a request. */
export const FIELDS = {
  ...SIDE_FIELDS,
  "/knocker": "knocker-text",
  "/defender": "defender-text",
  "/first_upcard": "round-upcard",
  "/claims": "claim-points",
};

const MARKS = { knocker: { kind: "gold", badge: "K" }, defender: { kind: "blue", badge: "D" } };
const ROLES = /** @type {Role[]} */ (Object.keys(MARKS));

/** The knocker's hand may have its discard in it. @type {(role: Role, size: number) => number} */
const mostCards = (role, size) => size + Number(role === "knocker");

/** The deck goes on to the other hand only when this one is whole, and that one is not. @type {(mine: number, theirs: number, size: number) => boolean} */
const turnsOver = (mine, theirs, size) => mine >= size && theirs < size;

/** @param {Answers} answers */
export function form(answers) {
  const { entry, full, size, hands, discard, failure } = answers;
  const pick = (/** @type {string} */ role) => store.aim({ picking: /** @type {Role} */ (role) });
  const shownElsewhere = (/** @type {Role} */ role) =>
    faultAt(failure, ...Object.keys(SIDE_FIELDS).filter((pointer) => pointer.startsWith(`/${role}`)));
  const handField = (/** @type {Role} */ role) =>
    cardField(
      {
        id: `${role}-text`,
        label: `${titled(role)}'s cards`,
        fault: shownElsewhere(role) ? undefined : faultAt(failure, `/${role}`),
        count: hands[role].length,
        size,
        value: entry[role],
        onChange: (text) => store.dispatch(hold, role, text),
        photo: {
          whose: `the ${role}'s`,
          held: hands[role],
          most: mostCards(role, size),
          use: (cards) => usePhoto(role, cards, answers),
        },
      },
      { placeholder: "Tap below, or type them", onfocus: () => pick(role) },
    );
  return [
    needsUpcard(full) &&
      cardMenu({
        id: "round-upcard",
        label: "First upcard",
        fault: faultAt(failure, "/first_upcard"),
        value: entry.upcard,
        onChange: (upcard) => store.dispatch(set, { upcard }),
      }),
    ROLES.map(handField),
    segments({
      name: "picking",
      legend: "Whose cards you are tapping",
      quiet: true,
      choices: ROLES.map((role) => ({ value: role, label: `Tap the ${role}'s`, kind: MARKS[role].kind })),
      value: entry.picking,
      onChange: pick,
    }),
    deck({ id: "round-grid", mark: (card) => markOf(card, answers), onTap: (card) => tap(card, answers) }),
    hands.knocker.length > size
      ? cardMenu({
          id: "round-discard",
          label: "The card that the knocker threw",
          fault: faultAt(failure, "/knocker/discard"),
          cards: hands.knocker,
          none: "Not said: assume the best",
          value: discard,
          onChange: (card) => store.dispatch(set, { discard: card }),
        })
      : h("p", { class: "hint" }, "For big gin, or to include the discard, give the knocker one more card."),
  ];
}

/** @type {(role: Role, cards: string[], answers: Answers) => void} */
function usePhoto(role, cards, { hands, size }) {
  const other = OTHER[role];
  store.dispatch(hold, role, cards.join(" "), turnsOver(cards.length, hands[other].length, size) ? other : role);
}

/** @type {(card: string, answers: Answers) => Mark | undefined} */
function markOf(card, { entry: { picking }, hands }) {
  const other = OTHER[picking];
  if (hands[picking].includes(card)) return { ...MARKS[picking], pressed: true };
  if (hands[other].includes(card)) return { ...MARKS[other], note: `in the ${other}'s hand` };
}

/** @type {(card: string, answers: Answers) => void} */
function tap(card, { entry: { picking: role }, hands, size }) {
  hush();
  const other = OTHER[role];
  const refuse = (/** @type {string} */ text) => say({ tone: "warn", text });
  /** @type {(text: string, before: string[]) => void} */
  const apply = (text, before) => {
    const theirs = spelledOut(store.get()[other]) ?? hands[other];
    const adding = !before.includes(card);
    if (adding && theirs.includes(card)) return refuse(`${written(card)} is in the ${other}'s hand.`);
    if (adding && before.length >= mostCards(role, size)) {
      return refuse(`The ${role}'s hand is full: put a card back first.`);
    }
    const turnOver = adding && before.length < size && turnsOver(before.length + 1, theirs.length, size);
    store.dispatch(hold, role, text, turnOver ? other : store.get().picking);
    if (turnOver) announce(`Now the ${other}'s cards.`);
  };
  tapInto(card, () => store.get()[role], apply);
}
