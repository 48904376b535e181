// What has been touched in the rules dialog. It is laid over the rules as they are now, so that Done changes only
// that, whatever another tab has done meanwhile.

/** @import { Api, Failure } from "./api.js" */
/** @import { Rules } from "./rules.js" */
import { presetNamed } from "./rules.js";

/**
 * @typedef {string | number | boolean} Value
 * @typedef {object} Draft
 * @property {string | null} preset The one being looked at, or null if the menu is untouched.
 * @property {Record<string, Value>} edits
 * @property {boolean} keep Whether the table's own options go along to another preset.
 * @property {Failure | null} failure
 * @property {boolean} checking
 */

/** @type {Draft} */
export const UNTOUCHED = { preset: null, edits: {}, keep: true, failure: null, checking: false };

/** @type {(draft: Draft, change: Partial<Draft>) => Draft} */
export const change = (draft, fields) => ({ ...draft, failure: null, checking: false, ...fields });

/** @type {(draft: Draft, name: string, value: Value) => Draft} */
export const edit = (draft, name, value) => change(draft, { edits: { ...draft.edits, [name]: value } });

/**
 * Whether no other preset gives an option this value. Such a value is what the preset is chosen for, as a knock limit
 * of 0 is in Straight, so nothing that was set under another preset may replace it.
 * @type {(name: string, preset: string, listed: Api["RulesReply"]) => boolean}
 */
function isHallmark(name, preset, { presets }) {
  const valueIn = (/** @type {string} */ one) => /** @type {Record<string, Value>} */ (presets[one].rules)[name];
  return Object.keys(presets).every((other) => other === preset || valueIn(other) !== valueIn(preset));
}

/** @type {(draft: Draft, preset: string, listed: Api["RulesReply"]) => Draft} */
export function choosePreset(draft, preset, listed) {
  const edits = Object.entries(draft.edits).filter(([name]) => !isHallmark(name, preset, listed));
  return change(draft, { preset, edits: Object.fromEntries(edits) });
}

/**
 * On a change of preset, each of the table's own options is either `carried` along or `overruled` by the new preset.
 * @param {Draft} draft
 * @param {Rules} rules
 * @param {Api["RulesReply"]} listed
 */
export function draftOver(draft, { preset: named, ...changes }, listed) {
  const current = presetNamed(named, listed);
  const preset = draft.preset ?? current;
  /** @type {Record<string, Value>} */
  const usual = listed.presets[preset].rules;
  /** @type {Record<string, Value>} */
  const own = changes;
  if (preset === current) {
    return { preset, usual, values: { ...usual, ...own, ...draft.edits }, carried: [], overruled: [] };
  }
  const differing = listed.options.filter(({ name }) => name in own && own[name] !== usual[name]);
  const overruled = differing.filter(({ name }) => isHallmark(name, preset, listed));
  const carried = differing.filter((option) => !overruled.includes(option));
  const kept = Object.fromEntries(draft.keep ? carried.map(({ name }) => [name, own[name]]) : []);
  return { preset, usual, values: { ...usual, ...kept, ...draft.edits }, carried, overruled };
}

/** The preset with the values that differ from it. @type {(preset: string, usual: Record<string, Value>, values: Record<string, Value>) => Rules} */
export function asChoice(preset, usual, values) {
  const changes = Object.entries(values).filter(([name, value]) => name in usual && value !== usual[name]);
  return /** @type {Rules} */ ({ preset, ...Object.fromEntries(changes) });
}
