// What has been touched in the rules dialog. It is laid over the rules as they are now, so that Done changes only
// that, whatever another tab has done meanwhile.

/** @import { Api, Failure } from "./api.js" */
/** @import { Rules } from "./rules.js" */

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
 * @param {Draft} draft
 * @param {Rules} rules
 * @param {Api["RulesReply"]} listed
 */
export function draftOver(draft, { preset: named, ...own }, listed) {
  const current = named && Object.hasOwn(listed.presets, named) ? named : listed.default;
  const preset = draft.preset ?? current;
  /** @type {Record<string, Value>} */
  const usual = listed.presets[preset].rules;
  /** @type {Record<string, Value>} */
  const values = { ...usual, ...(preset === current || draft.keep ? own : {}), ...draft.edits };
  const carried = preset === current ? [] : listed.options.filter(({ name }) => name in own);
  return { preset, usual, values, carried };
}

/** The preset with the values that differ from it. @type {(preset: string, usual: Record<string, Value>, values: Record<string, Value>) => Rules} */
export function asChoice(preset, usual, values) {
  const changes = Object.entries(values).filter(([name, value]) => name in usual && value !== usual[name]);
  return /** @type {Rules} */ ({ preset, ...Object.fromEntries(changes) });
}
