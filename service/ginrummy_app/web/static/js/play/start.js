// Starting a game: the level, the rules that it will keep, and what becomes of the last one.

/** @import { Content } from "../shared/dom.js" */
/** @import { Level, Saved } from "./format.js" */
import { folded } from "../shared/answer.js";
import { faces } from "../shared/cards.js";
import { button, heading, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { say } from "../shared/notices.js";
import { catalog, tableRules } from "../shared/rules.js";
import { changedOptions, rulesName, titled } from "../shared/words.js";
import { LEVELS, NAMES } from "./format.js";
import { begin, momentIn, newRound, setAside, shuffle, store } from "./game.js";
import { chooseLevel, looking, turnTo } from "./looking.js";

/** @type {Record<Level, string>} */
const ABOUT = {
  beginner: "Chases every meld, and knocks at once.",
  club: "Sound, with a few bad habits.",
  expert: "Plays the move that a hint would give.",
};

const HOW = [
  "Draw: tap the stock, or the pile to take its top card. Your melds are grouped for you.",
  "Discard: tap a card, then tap it again, or the pile, or Discard.",
  "Knock once your unmatched cards count no more than the limit. With none left over, it is gin.",
  "The computer never sees your cards. After each round, a review shows where the points went.",
  "Keys: D draws, T takes, P passes, K knocks and H hints. Arrows move along the hand, and Enter taps.",
];

/** @type {(saved: Saved, unfinished: boolean) => Content} */
export function start(saved, unfinished) {
  const { game, unread } = saved;
  const level = looking.get().level ?? game?.level ?? "club";
  const rules = tableRules();
  const { preset } = rules;
  const listed = catalog().reply;
  const changed = changedOptions(rules);
  return h(
    "div",
    { class: "stack play-start" },
    heading("Play the computer", game && button("Back", () => turnTo("table"), { class: "quiet" })),
    h("div", { class: "felt", "aria-hidden": true }, faces(["7H", "8H", "9H", "KC", "KD", "KS"])),
    unread && unreadable(unread),
    segments({
      name: "play-level",
      legend: "Level",
      choices: LEVELS.map((value) => ({ value, label: titled(value) })),
      value: level,
      onChange: (chosen) => looking.dispatch(chooseLevel, /** @type {Level} */ (chosen)),
    }),
    h("p", { class: "hint" }, ABOUT[level]),
    h("p", {}, h("b", {}, `${rulesName({ preset })} rules. `), listed?.presets[preset ?? listed.default]?.description),
    changed && h("p", {}, h("b", {}, "Changed at your table. "), `${changed}.`),
    unfinished && h("p", { class: "notice" }, "A game is under way. A new one ends it, and it cannot be brought back."),
    button(unfinished ? "End that game and deal" : "Deal", () => deal(saved, level), { class: "primary" }),
    folded(
      "How to play",
      HOW.map((line) => h("p", {}, line)),
    ),
  );
}

/** @param {NonNullable<Saved["unread"]>} unread */
function unreadable({ text, newer }) {
  const why = newer
    ? "is from a newer version of this page. Reloading may open it"
    : "is damaged, and cannot be opened";
  const href = `data:application/json,${encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"))}`;
  return h(
    "div",
    { class: "trouble", role: "alert" },
    h("p", {}, `The saved game ${why}. If you deal, it is set aside in this browser and not erased.`),
    h("a", { href, download: "gin-rummy-game.json" }, "Download it"),
  );
}

/** @type {(saved: Saved, level: Level) => void} */
function deal(saved, level) {
  if (saved.unread && !setAside(saved.unread.text)) {
    say({ tone: "bad", text: "This browser has no room to set the saved game aside, so it was left as it is." });
    return;
  }
  const first = newRound(shuffle(), NAMES[shuffle() % 2], [0, 0]);
  store.dispatch(begin, momentIn(saved), { level, rules: tableRules(), rounds: [first] });
  turnTo("table");
}
