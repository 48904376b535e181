// Choosing a preset and changing its options. The fields are made from the API's list.

import { ask, newestOnly } from "./api.js";
import { byId, fill, h, titled } from "./dom.js";
import { clearFaults, showFailure } from "./faults.js";
import { rulesCatalog, rulesInFull } from "./rules.js";

const dialog = byId("rules");
const presetMenu = byId("rules-preset");
const checking = newestOnly();
let catalog, onChoice;
let tried; // For each preset, its rules as last left, so that looking at another loses nothing.
let warned;

export function openRules(choice, whenChosen) {
  onChoice = whenChosen;
  tried = {};
  warned = false;
  if (!dialog.open) dialog.showModal();
  checking(
    async () => [await rulesCatalog(), await rulesInFull(choice)],
    ([listed, rules]) => {
      catalog = listed;
      fill(
        presetMenu,
        Object.keys(catalog.presets).map((name) => h("option", { value: name }, titled(name))),
      );
      presetMenu.value = Object.hasOwn(catalog.presets, choice.preset) ? choice.preset : catalog.default;
      showOptions(rules);
    },
    (failure) => showFailure(dialog, failure, { retry: () => openRules(choice, whenChosen) }),
  );
}

function showOptions(rules) {
  byId("rules-about").textContent = catalog.presets[presetMenu.value].description;
  fill(
    byId("rules-options"),
    catalog.options.map((option) => optionField(option, rules[option.name])),
  );
  clearFaults(dialog);
  markChanges(rules);
}

function optionField({ name, kind, label, description, choices }, value) {
  const id = `rule-${name}`;
  const shared = { id, "data-pointer": `/rules/${name}`, "aria-describedby": `${id}-about`, onchange: applyOptions };
  const control = {
    boolean: () => h("input", { ...shared, type: "checkbox", checked: value === true }),
    integer: () => h("input", { ...shared, inputmode: "numeric", autocomplete: "off", value }),
    choice: () =>
      h(
        "select",
        shared,
        choices.map((c) => h("option", { value: c, selected: c === value }, titled(c))),
      ),
  }[kind]();
  const about = h("p", { class: "hint", id: `${id}-about` }, description);
  return h("div", { class: "field option" }, h("label", { for: id }, label), control, about);
}

/** Marks the options that differ from the preset, and returns them. */
function markChanges(rules) {
  const usual = catalog.presets[presetMenu.value].rules;
  tried[presetMenu.value] = rules;
  const changes = Object.entries(rules).filter(([name, value]) => name in usual && value !== usual[name]);
  for (const { name } of catalog.options) {
    byId(`rule-${name}`)
      .closest(".field")
      .classList.toggle("changed", rules[name] !== usual[name]);
  }
  return Object.fromEntries(changes);
}

/** Every reply holds its rules as applied, so the cheapest request checks them. Says whether they were taken. */
async function applyOptions() {
  const rules = { preset: presetMenu.value };
  for (const { name, kind } of catalog.options)
    rules[name] = byId(`rule-${name}`)[kind === "boolean" ? "checked" : "value"];
  let taken = false;
  await checking(
    () => ask("deal", { seed: 0, rules }),
    (reply) => {
      clearFaults(dialog);
      onChoice({ preset: rules.preset, ...markChanges(reply.rules) });
      taken = true;
    },
    (failure) => showFailure(dialog, failure, { retry: applyOptions }),
  );
  return taken;
}

presetMenu.addEventListener("change", () => {
  checking();
  const rules = tried[presetMenu.value] ?? catalog.presets[presetMenu.value].rules;
  showOptions(rules);
  onChoice({ preset: presetMenu.value, ...markChanges(rules) });
});

// A value typed just before Done must not be dropped in silence. With the server away, a second Done leaves.
byId("rules-done").addEventListener("click", async () => {
  if (!tried[presetMenu.value] || (await applyOptions())) return dialog.close();
  const invalid = dialog.querySelector("[aria-invalid]");
  if (invalid) return invalid.focus();
  if (warned) return dialog.close();
  warned = true;
  dialog
    .querySelector(".trouble")
    .append(h("p", {}, "Until it can, a changed option is not kept. Press Done again to leave."));
  dialog.scrollTo(0, 0);
});
