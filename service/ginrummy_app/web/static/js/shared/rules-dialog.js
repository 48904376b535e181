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
import { catalog } from "./rules.js";
import { asChoice, change, draftOver, edit, UNTOUCHED } from "./rules-draft.js";
import { createStore } from "./store.js";
import { plain, titled } from "./words.js";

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

/** @type {(draft: Draft, rules: Rules, listed: Api["RulesReply"]) => Content} */
function fields(draft, rules, listed) {
  const { preset, usual, values, carried } = draftOver(draft, rules, listed);
  return [
    menuField({
      id: "rules-preset",
      label: "Preset",
      hint: listed.presets[preset].description,
      choices: Object.keys(listed.presets).map((name) => ({ value: name, label: titled(name) })),
      value: preset,
      onChange: (chosen) => dispatch(change, { preset: chosen }),
    }),
    carried.length > 0 &&
      checkField({
        id: "rules-keep",
        label: `Keep the table's own options: ${carried.map(({ label }) => label).join(", ")}`,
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
    hint: plain(description).replace(/^./, (letter) => letter.toUpperCase()),
    kind: classes("option", String(value) !== String(usual) && "changed"),
    fault: faultAt(failure, `/rules/${name}`),
    onChange: (/** @type {Value} */ entered) => dispatch(edit, name, entered),
  };
  if (kind === "boolean") return checkField({ ...field, checked: value === true });
  if (kind === "integer") return numberField({ ...field, value: String(value) });
  const named = (choices ?? []).map((choice) => ({ value: choice, label: titled(choice) }));
  return menuField({ ...field, value: String(value), choices: named });
}

/** @type {(subject: Subject, listed: Api["RulesReply"]) => Promise<void>} */
async function finish(subject, listed) {
  dispatch(change, { checking: true });
  const { draft } = store.get();
  const chosen = (edits = draft.edits) => {
    const { preset, usual, values } = draftOver({ ...draft, edits }, subject.get(), listed);
    return asChoice(preset, usual, values);
  };
  const edited = Object.keys(draft.edits);
  try {
    /** A preset needs no check, so one can be chosen with the server away. @type {Record<string, Value>} */
    const checked = edited.length ? (await ask("cards", { cards: [], rules: chosen() })).rules : {};
    if (store.get().draft !== draft) return; // It was cancelled, or changed again, meanwhile.
    subject.set(chosen(Object.fromEntries(edited.map((name) => [name, checked[name]]))));
    close();
  } catch (error) {
    const failure = asFailure(error);
    if (store.get().draft !== draft) return;
    dispatch(change, { failure });
    if (!failure.unreachable) reveal(`rule-${failure.faults[0].pointer.split("/")[2]}-field`);
  }
}
