// Choosing a preset and changing its options. The fields come from the API's list, and only Done changes anything.

/** @import { Api } from "./api.js" */
/** @import { Content } from "./dom.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Draft, Value } from "./rules-draft.js" */
import { asFailure, ask } from "./api.js";
import { button, checkField, menuField, numberField } from "./controls.js";
import { classes, h } from "./dom.js";
import { faultAt } from "./faults.js";
import { reveal } from "./notices.js";
import { catalog, sameRules } from "./rules.js";
import { asChoice, change, choosePreset, draftOver, edit, UNTOUCHED } from "./rules-draft.js";
import { createStore } from "./store.js";
import { titled } from "./words.js";

/** @typedef {{ get: () => Rules, set: (rules: Rules) => void, notes: () => string[] }} Subject */

const store = createStore({ open: false, draft: UNTOUCHED });

/** @type {<A extends unknown[]>(action: (draft: Draft, ...args: A) => Draft, ...args: A) => void} */
const dispatch = (action, ...args) => store.dispatch((state) => ({ ...state, draft: action(state.draft, ...args) }));

export const openRules = () => store.dispatch(() => ({ open: true, draft: UNTOUCHED }));

function close() {
  document.querySelector("dialog")?.close(); // Which hands the focus back, as removing it would not.
  store.dispatch(() => ({ open: false, draft: UNTOUCHED }));
}

/** @param {Subject} subject */
export function rulesDialog(subject) {
  const { open, draft } = store.get();
  if (!open) return null;
  const listing = catalog();
  const away = listing.failure ?? (draft.failure?.unreachable ? draft.failure : null);
  const created = (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal();
  const done = { class: "primary", disabled: draft.checking || !listing.reply };
  return h(
    "dialog",
    { id: "rules", "aria-labelledby": "rules-title", created, oncancel: close },
    h(
      "header",
      {},
      h("h2", { id: "rules-title" }, "Rules"),
      button("Cancel", close, { class: "quiet" }),
      button(draft.checking ? "Checking…" : "Done", () => listing.reply && finish(subject, listing.reply), done),
      away && h("p", { class: "trouble", role: "alert" }, `${away.message} The rules have not been changed.`),
    ),
    subject.notes().map((note) => h("p", { class: "notice" }, note)),
    listing.reply && fields(draft, subject.get(), listing.reply),
  );
}

/** @param {Api["RuleOption"][]} options */
const labels = (options) => options.map(({ label }) => label).join(", ");

/** @type {(draft: Draft, rules: Rules, listed: Api["RulesReply"]) => Content} */
function fields(draft, rules, listed) {
  const { preset, usual, values, carried, overruled } = draftOver(draft, rules, listed);
  return [
    menuField({
      id: "rules-preset",
      label: "Preset",
      hint: listed.presets[preset].description,
      choices: Object.keys(listed.presets).map((name) => ({ value: name, label: titled(name) })),
      value: preset,
      onChange: (chosen) => dispatch(choosePreset, chosen, listed),
    }),
    overruled.length > 0 &&
      h(
        "p",
        { class: "notice" },
        `${titled(preset)} sets these itself, in place of the table's: ${labels(overruled)}.`,
      ),
    carried.length > 0 &&
      checkField({
        id: "rules-keep",
        label: `Keep the table's own options: ${labels(carried)}`,
        checked: draft.keep,
        onChange: (keep) => dispatch(change, { keep }),
      }),
    listed.options.map((option) => optionField(option, values[option.name], usual[option.name], draft)),
  ];
}

/** @type {(option: Api["RuleOption"], value: Value, usual: Value, draft: Draft) => Content} */
function optionField({ name, kind, label, description, choices }, value, usual, { failure }) {
  const field = {
    id: `rule-${name}`,
    label,
    hint: description,
    kind: classes("option", String(value) !== String(usual) && "changed"),
    fault: faultAt(failure, `/rules/${name}`),
    onChange: (/** @type {Value} */ entered) => dispatch(edit, name, entered),
  };
  if (kind === "boolean") return checkField({ ...field, checked: value === true });
  if (kind === "integer") return numberField({ ...field, value: String(value) });
  const named = (choices ?? []).map((choice) => ({ value: choice, label: titled(choice) }));
  return menuField({ ...field, value: String(value), choices: named });
}

/**
 * Options that are each sound may not be sound together, so the API judges the whole choice, and reads what was typed.
 * A bare preset needs no check, so one can be chosen with the server away.
 * @type {(choice: Rules, listed: Api["RulesReply"]) => Promise<Rules>}
 */
async function checked(choice, listed) {
  const { preset = listed.default, ...changes } = choice;
  if (!Object.keys(changes).length) return choice;
  const { rules } = await ask("cards", { cards: [], rules: choice });
  return asChoice(String(preset), listed.presets[String(preset)].rules, rules);
}

/** @type {(subject: Subject, listed: Api["RulesReply"]) => Promise<void>} */
async function finish(subject, listed) {
  dispatch(change, { checking: true });
  const { draft } = store.get();
  const before = subject.get();
  const { preset, usual, values } = draftOver(draft, before, listed);
  try {
    const rules = await checked(asChoice(preset, usual, values), listed);
    if (store.get().draft !== draft) return; // It was canceled, or changed again, meanwhile.
    if (!sameRules(before, subject.get())) return finish(subject, listed); // Another tab has changed them.
    subject.set(rules);
    close();
  } catch (error) {
    const failure = asFailure(error);
    if (store.get().draft !== draft) return;
    dispatch(change, { failure });
    if (!failure.unreachable) reveal(`rule-${failure.faults[0].pointer.split("/")[2]}-field`);
  }
}
