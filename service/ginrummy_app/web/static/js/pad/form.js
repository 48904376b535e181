// The form that adds a round to the pad, or edits one.

import { sentence } from "../shared/cards.js";
import { button, menuField } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { inBrief } from "../shared/showdown.js";
import { CHANGED_MEANWHILE } from "./checks.js";
import { tablesIn } from "./draft.js";
import { inOneLine } from "./entered.js";
import { addToPast, cancel, mustFinishEdit, remove, submit, submitAnyway } from "./entering.js";
import { MOST_TABLES } from "./format.js";
import { sideOf, sidesOf, teamSize } from "./seating.js";
import { changeDraft, gameWithUnsavedEdit, settledIn, store, taskIn } from "./state.js";
import { fieldFor, tableFields } from "./table-fields.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { View } from "./view.js" */
import { titleOf } from "./view.js";

/** @type {(now: View) => Content} */
export function form(now) {
  const { game, draft } = now;
  if (game.final_scores) return null;
  // The form for adding holds tonight's round, so a past game opens one of its own.
  if (now.isPast && taskIn(store.get(), game) === "adding") return button("Add a round", () => addToPast(game));
  const index = game.rounds.findIndex(({ id }) => id === draft.roundId);
  const editing = index >= 0;
  const tables = tablesIn(draft, game);
  const settled = tables.some(({ form }) => form === "cards");
  const queued = queue(now).length > 0;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  const table = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h(
      "fieldset",
      { class: "pad-table" },
      h("legend", {}, `Table ${at + 1}`),
      h("div", { class: "stack" }, tableFields(now, tables, at)),
    );
  return h(
    "form",
    {
      class: classes("panel", editing && "editing"),
      id: "pad-form",
      tabindex: -1,
      novalidate: true,
      "aria-labelledby": "pad-form-title",
      onsubmit,
    },
    h(
      "h3",
      { id: "pad-form-title", tabindex: -1 },
      editing ? `Edit round ${index + 1}` : settled ? "Add the settled round" : "Add a round",
    ),
    draft.roundId &&
      !editing &&
      h("p", { class: "notice" }, "The round that you were editing is no longer on the pad. You can add it again."),
    waitingNote(now),
    tables.length > 1 ? tables.map(table) : tableFields(now, tables, 0),
    editing && dealerField(now),
    objection(now, editing),
    h(
      "div",
      { class: "buttons", id: "pad-buttons" },
      draft.doubts.length
        ? answers(now, editing)
        : h("button", { type: "submit", class: "primary pad-submit" }, editing ? "Save round" : "Add round"),
      Boolean(draft.gameId || settled || draft.doubts.length || queued) &&
        button(editing ? "Cancel" : queued ? "Discard this one" : "Discard it", () => cancel(now)),
      editing && button("Delete round", () => remove(now, index), { class: "quiet" }),
      game.teams && tableButtons(now, tables.length),
    ),
  );
}

/** The settled rounds that are not in the form. @param {View} now */
const queue = ({ evening, draft, game, isPast }) =>
  evening.waiting.filter(({ id }) => !isPast && !settledIn(draft, game).includes(id));

/** @type {(now: View) => Content} */
function waitingNote(now) {
  const { draft } = now;
  const rulings = queue(now).map(({ cards }) => (cards.ruling ? inBrief(cards.ruling) : "By cards"));
  if (!rulings.length) return null;
  const which = rulings.length > 1 ? `${rulings.length} settled rounds come` : "A settled round comes";
  const when = draft.roundId ? "this edit is saved or canceled" : "this one is added or discarded";
  return h("p", { class: "notice", id: "pad-waiting" }, `${which} next, once ${when}. ${rulings.join(". ")}.`);
}

/** @type {(now: View, count: number) => Content} */
function tableButtons({ game }, count) {
  const to = (/** @type {number} */ wanted) => () => {
    ignoreSecondTap();
    store.dispatch(changeDraft, game, { count: wanted });
  };
  return [
    count < Math.min(teamSize(game), MOST_TABLES) && button("Add a table", to(count + 1), { class: "quiet" }),
    count > 1 && button(`Leave out table ${count}`, to(count - 1), { class: "quiet" }),
  ];
}

/** @type {(now: View) => Content} */
function dealerField({ game, draft }) {
  const sides = sidesOf(game).map(({ name, seats }) => ({ value: String(seats[0]), label: name }));
  return menuField({
    id: "pad-dealt",
    label: "Dealt by",
    choices: [{ value: "", label: "Whoever's turn it was" }, ...sides],
    value: draft.dealer in game.players ? String(sideOf(game, Number(draft.dealer)).seats[0]) : "",
    onChange: (dealer) => store.dispatch(changeDraft, game, { dealer }),
    fault: draft.faults.find(({ pointer }) => pointer === "/dealer_name")?.detail,
  });
}

/** The faults that have no field, or the question about a likely slip. @type {(now: View, editing: boolean) => Content} */
function objection({ game, draft }, editing) {
  const lines = (/** @type {{ detail: string }[]} */ said) => said.map(({ detail }) => h("p", {}, sentence(detail)));
  const box = { id: "pad-objection", tabindex: -1, role: "alert" };
  const loose = draft.faults.filter(
    ({ pointer }) => pointer !== "/dealer_name" && !fieldFor(pointer, tablesIn(draft, game)),
  );
  if (loose.length) return h("div", { ...box, class: "trouble" }, lines(loose));
  if (!draft.doubts.length) return null;
  const changed =
    draft.doubts.some(({ code }) => code === CHANGED_MEANWHILE) && game.rounds.find(({ id }) => id === draft.roundId);
  return h(
    "div",
    { ...box, class: "doubt" },
    h("b", {}, editing ? "Not saved yet. Is this right?" : "Not added yet. Is this right?"),
    lines(draft.doubts),
    changed && h("p", {}, "The pad now has: ", inOneLine(changed, game), "."),
  );
}

/** A change to any field is an answer too: it brings the usual button back. @type {(now: View, editing: boolean) => Content} */
function answers({ draft, isLatest }, editing) {
  const late = !editing && isLatest && draft.doubts.some(({ code }) => code === "after_the_end");
  return [
    late && button("Start a new game with it", () => submit({ inNewGame: true }), { class: "primary" }),
    button(editing ? "Save it anyway" : "Add it anyway", submitAnyway),
  ];
}

/** @type {(now: View) => Notice | false} */
export const formNotice = ({ draft }) =>
  draft.doubts.length > 0 && { tone: "warn", text: "A round is waiting for your answer.", about: "pad-objection" };

/** An edit stays open while another game is on show. @type {(now: View) => Notice | null} */
export function hiddenEditNotice(now) {
  const game = gameWithUnsavedEdit(store.get(), now.evening);
  if (!game || game === now.game) return null;
  const action = { label: "Show", run: mustFinishEdit };
  return { tone: "warn", text: `${titleOf(now, game)} has an edit that is not saved.`, action };
}
