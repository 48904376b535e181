// Importing a file: it replaces the pad or is merged with it, and the players choose wherever the two disagree.

/** @import { Content } from "../shared/dom.js" */
/** @import { Question } from "./asking.js" */
/** @import { Evening, Game, Stakes } from "./format.js" */
/** @import { Choices, Keep } from "./merging.js" */
/** @import { View } from "./view.js" */
import { button, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { say } from "../shared/notices.js";
import { sameRules, setTableRules, tableRules } from "../shared/rules.js";
import { rulesSpelledOut } from "../shared/rules-words.js";
import { parsed } from "../shared/saved.js";
import { createStore } from "../shared/store.js";
import { counted } from "../shared/words.js";
import { askFirst, changeEvening } from "./asking.js";
import { inOneLine } from "./entered.js";
import { latest, played } from "./evening.js";
import { newId, readEvening, same, VERSION } from "./format.js";
import { compare, eitherStake, isStaked, merge, withOwnIds } from "./merging.js";
import { sideOf, sidesOf } from "./seating.js";
import { pad } from "./storage.js";
import { titleOf } from "./view.js";

// About what a browser will store.
const MOST_BYTES = 5_000_000;
const KEEP = [
  { value: "ours", label: "The pad's" },
  { value: "theirs", label: "The file's" },
  { value: "both", label: "Both" },
];

/** @type {Choices} */
const UNCHOSEN = { games: {}, stakes: "ours" };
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

/** @type {(evening: Evening, whenDone?: () => void) => void} */
export function importEvening(evening, whenDone = () => {}) {
  const file = withOwnIds(evening, newId());
  choices.dispatch(() => UNCHOSEN);
  if (played(pad.get()).length) askFirst(mergeOrReplace(file, whenDone));
  else replacePad({ ...file, stakes: eitherStake(file.stakes, pad.get().stakes) }, whenDone);
}

/** Each new game takes the table's rules, so the evening would change its own at the next one. @type {(file: Evening, whenDone: () => void) => void} */
function replacePad(file, whenDone) {
  const { rules } = latest(file);
  const replace = () => {
    whenDone();
    changeEvening("the import", () => file, "The file is on the pad.");
  };
  if (sameRules(rules, tableRules())) return replace();
  const adopt = () => {
    setTableRules(rules);
    replace();
  };
  askFirst(() => ({
    said: h(
      "p",
      {},
      `The file's evening has other rules (${rulesSpelledOut(rules)}) than this table (${rulesSpelledOut(tableRules())}). `,
      "Its games keep theirs. Which do the next games take?",
    ),
    answers: [button("The file's rules", adopt, { class: "primary" }), button("This table's rules", replace)],
  }));
}

/** @type {(file: Evening, whenDone: () => void) => Question} */
const mergeOrReplace = (file, whenDone) => (now) => {
  const { evening } = now;
  const { lacking, differing } = compare(evening, file);
  const stakesDiffer = isStaked(file.stakes) && !same(file.stakes, evening.stakes);
  const mustChoose = differing.length > 0 || (stakesDiffer && isStaked(evening.stakes));
  const add = () => {
    whenDone();
    changeEvening("the import", (old) => merge(old, file, choices.get(), newId()), "The file is merged with the pad.");
  };
  const [ours, theirs] = [evening, file].map((one) => counted(played(one).length, "game"));
  const label = mustChoose || !lacking.length ? "Merge them" : `Add ${counted(lacking.length, "game")}`;
  return {
    said: [
      h("p", {}, `The pad has ${ours}. The file has ${theirs}, with ${lacking.length || "none"} that the pad lacks.`),
      differing.map((pair) => whichGame(now, pair)),
      stakesDiffer && whichStake(evening.stakes, file.stakes),
    ],
    answers: [
      (lacking.length > 0 || differing.length > 0 || stakesDiffer) && button(label, add, { class: "primary" }),
      button("Replace the pad", () => replacePad(file, whenDone)),
    ],
  };
};

/** @type {(now: View, pair: { ours: Game, theirs: Game }) => Content} */
function whichGame(now, { ours, theirs }) {
  const { games } = choices.get();
  const title = titleOf(now, ours);
  const keep = games[theirs.id] ?? "ours";
  return [
    h("b", {}, `${title} is in both, but not alike.`),
    h("p", {}, "On the pad: ", whereItDiffers(ours, theirs)),
    h("p", {}, "In the file: ", whereItDiffers(theirs, ours)),
    segments({
      name: `pad-keep-${now.evening.games.indexOf(ours)}`,
      legend: `Which ${title.toLowerCase()} do you keep?`,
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
  ];
  const own = facts(game).filter((fact) => !facts(other).includes(fact));
  const at = game.rounds.findIndex((round) => !other.rounds.some((theirs) => same(round, theirs)));
  return [
    [counted(game.rounds.length, "round"), ...own].map((fact) => [h("bdi", {}, fact), ". "]),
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
