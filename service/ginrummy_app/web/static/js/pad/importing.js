// Importing a file: it replaces the pad or is merged with it, and the players choose wherever the two disagree.

import { button, segments } from "../shared/controls.js";
import { h, named } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { say } from "../shared/notices.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Rules } from "../shared/rules.js" */
/** @import { Question } from "./asking.js" */
/** @import { Evening, Game, Stakes } from "./format.js" */
/** @import { Choices, Keep, Pair } from "./merging.js" */
/** @import { View } from "./view.js" */
import { question } from "../shared/question.js";
import { catalog, presetNamed, sameRules, tableRules } from "../shared/rules.js";
import { asChoice } from "../shared/rules-draft.js";
import { rulesSpelledOut } from "../shared/rules-words.js";
import { parsed } from "../shared/saved.js";
import { createStore } from "../shared/store.js";
import { counted } from "../shared/words.js";
import { askFirst, changeEvening } from "./asking.js";
import { inOneLine, termsInWords } from "./entered.js";
import { latest, played } from "./evening.js";
import { BLANK, newId, readEvening, same, VERSION } from "./format.js";
import { compare, eitherStake, isStaked, kept, merge, replace, withOwnIds } from "./merging.js";
import { gameRequest } from "./requests.js";
import { sideOf, sidesOf } from "./seating.js";
import { pad } from "./storage.js";
import { titleOf } from "./view.js";

// More than a browser will store.
const MOST_BYTES = 20_000_000;
const KEEP = [
  { value: "ours", label: "The pad's" },
  { value: "theirs", label: "The file's" },
  { value: "both", label: "Both" },
];

/** @type {Choices} */
const UNCHOSEN = { games: {}, stakes: "ours", id: "" };
const choices = createStore(UNCHOSEN);

/** @param {Event} event */
export async function importFile(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  if (!file) return;
  const text = file.size <= MOST_BYTES ? await file.text().catch(() => null) : null;
  input.value = ""; // Or the same file could not be chosen again.
  const evening = readEvening(text);
  if (evening) return importEvening(evening);
  const isNewer = parsed(text)?.version > VERSION;
  const why = isNewer ? "is from a newer version of this page" : "is damaged, or is not an exported pad";
  say({ tone: "bad", text: `That file ${why}. Nothing has changed.` });
}

const theirGame = question("game");
const theirRules = question("game");

/** @type {(evening: Evening, whenDone?: () => void) => void} */
export function importEvening(evening, whenDone = () => {}) {
  const file = withOwnIds(evening, newId());
  const ours = pad.get();
  choices.dispatch(() => ({ ...UNCHOSEN, id: newId() }));
  if (played(ours).length || compare(ours, file).differing.length) askFirst(mergeOrReplace(file, whenDone));
  else replacePad({ ...file, stakes: eitherStake(file.stakes, ours.stakes) }, whenDone);
}

/** Each new game takes the table's rules, so the evening would change its own at the next one. @type {(file: Evening, whenDone: () => void) => void} */
function replacePad(file, whenDone) {
  const { rules } = latest(file);
  /** @param {Rules} [adopted] */
  const take = (adopted) => {
    const chosen = choices.get();
    const replaced = (/** @type {Evening} */ old) => replace(old, file, chosen);
    if (changeEvening("the import", replaced, "The file is on the pad.", adopted)) whenDone();
  };
  if (sameRules(rules, tableRules())) return take();
  askFirst(() => {
    const { checked, fault } = checkedRules(rules);
    const said = `The file's evening has other rules (${rulesSpelledOut(rules)}) than this table (${rulesSpelledOut(tableRules())}). `;
    return {
      said: h(
        "p",
        {},
        said,
        fault
          ? `They cannot be used: ${fault} Its games can be rescored.`
          : "Its games keep theirs. Which do the next games take?",
      ),
      answers: [
        !fault && button("The file's rules", () => take(checked), { class: "primary", disabled: !checked }),
        button("This table's rules", () => take()),
      ],
    };
  });
}

/** A file can say anything, and every screen plays by the table's rules. @type {(rules: Rules) => { checked?: Rules, fault?: string }} */
function checkedRules(rules) {
  const { reply, failure } = theirRules({ players: BLANK.games[0].players, rounds: [], rules });
  const listed = catalog().reply;
  if (!reply || !listed) return { fault: failure?.faults[0]?.detail };
  const preset = presetNamed(rules.preset, listed);
  return { checked: asChoice(preset, listed.presets[preset].rules, reply.rules) };
}

/** @type {(file: Evening, whenDone: () => void) => Question} */
const mergeOrReplace = (file, whenDone) => (now) => {
  const { evening } = now;
  const { lacking, differing, filedThere } = compare(evening, file);
  const stakesDiffer = isStaked(file.stakes) && !same(file.stakes, evening.stakes);
  const mustChoose = differing.length > 0 || (stakesDiffer && isStaked(evening.stakes));
  const theirs = theirGame(gameRequest(latest(file)));
  const over = { ours: Boolean(now.allTotals.at(-1)?.reply?.finished), theirs: theirs.reply?.finished ?? true };
  const add = () => {
    const chosen = choices.get();
    const merged = (/** @type {Evening} */ old) => merge(old, file, chosen, over);
    if (changeEvening("the import", merged, "The file is merged with the pad.")) whenDone();
  };
  const [held, given] = [evening, file].map((one) => counted(played(one).length + one.history.length, "game"));
  const where = evening.history.length || file.history.length ? "The pad, with its history," : "The pad";
  const label = mustChoose || !lacking.length ? "Merge them" : `Add ${counted(lacking.length, "game")}`;
  return {
    said: [
      h("p", {}, `${where} has ${held}. The file has ${given}, with ${lacking.length || "none"} that the pad lacks.`),
      filedThere.length > 0 &&
        h(
          "p",
          {},
          `The file has put ${counted(filedThere.length, "game")} of this pad in History, and so will a merge.`,
        ),
      differing.map((pair) => whichGame(now, pair)),
      stakesDiffer && whichStake(evening.stakes, file.stakes),
    ],
    answers: [
      (lacking.length + differing.length + filedThere.length > 0 || stakesDiffer) &&
        button(label, add, { class: "primary", disabled: theirs.waiting }),
      button("Replace the pad", () => replacePad(file, whenDone)),
    ],
  };
};

/** @type {(now: View, pair: Pair) => Content} */
function whichGame(now, { ours, theirs }) {
  const { games } = choices.get();
  const title = titleOf(now, ours);
  const keep = kept({ ours, theirs }, choices.get());
  return [
    h("b", {}, `${title} is in both, but not alike.`),
    h("p", {}, "On the pad: ", whereItDiffers(ours, theirs)),
    h("p", {}, "In the file: ", whereItDiffers(theirs, ours)),
    segments({
      name: `pad-keep-${[...now.evening.games, ...now.evening.history].indexOf(ours)}`,
      legend: `Which ${title[0].toLowerCase()}${title.slice(1)} do you keep?`,
      choices: KEEP,
      value: keep,
      onChange: (chosen) => choices.dispatch(set, { games: { ...games, [theirs.id]: /** @type {Keep} */ (chosen) } }),
    }),
    keep === "both" && h("p", { class: "hint" }, "Both are paid. Keep both only if they are two different games."),
  ];
}

/** What a game has that the other copy does not, as far as its first such round. @type {(game: Game, other: Game) => Content} */
function whereItDiffers(game, other) {
  const facts = (/** @type {Game} */ one) => [
    sidesOf(one)
      .map(({ name }) => name)
      .join(" against "),
    `${sideOf(one, one.first_dealer_seat).name} dealt first`,
    rulesSpelledOut(one.rules),
    ...termsInWords(one),
  ];
  const own = facts(game).filter((fact) => !facts(other).includes(fact));
  const at = game.rounds.findIndex((round) => !other.rounds.some((theirs) => same(round, theirs)));
  return [
    [counted(game.rounds.length, "round"), ...own].map((fact) => [named(fact), ". "]),
    at >= 0 && [`Round ${at + 1}: `, inOneLine(game.rounds[at], game), "."],
  ];
}

/** @type {(ours: Stakes, theirs: Stakes) => Content} */
function whichStake(ours, theirs) {
  const inWords = (/** @type {Stakes} */ { per_point, third_game_doubles }) =>
    `${per_point} a point${third_game_doubles ? ", with the third game doubled" : ""}`;
  if (!isStaked(ours)) return h("p", {}, `The file's stake, ${inWords(theirs)}, will hold for every game.`);
  return [
    h("p", {}, `The pad's stake is ${inWords(ours)}. The file's is ${inWords(theirs)}.`),
    segments({
      name: "pad-keep-stake",
      legend: "Which stake holds for every game?",
      choices: KEEP.filter(({ value }) => value !== "both"),
      value: choices.get().stakes,
      onChange: (stakes) => choices.dispatch(set, { stakes: /** @type {Keep} */ (stakes) }),
    }),
  ];
}
