// Starting a game: the level, the rules that it will keep, and what becomes of the last one.

import { folded } from "../shared/answer.js";
import { faces } from "../shared/cards.js";
import { button, heading, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { say } from "../shared/notices.js";
import { catalog, tableRules } from "../shared/rules.js";
/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Level, Saved } from "./format.js" */
import { changedOptions } from "../shared/rules-words.js";
import { afterDraw, createStore } from "../shared/store.js";
import { rulesName, titled } from "../shared/words.js";
import { LEVELS, levelOf, NAMES, newGame } from "./format.js";
import { begin, setAside, store } from "./game.js";
import { backButton, returnToTable, toTheTop } from "./pages.js";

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

/** Only one game is kept, so dealing asks before it replaces another. */
const REPLACING = {
  unfinished: {
    warning: "A game is under way. A new one ends it, and it cannot be brought back.",
    deal: "End that game and deal",
  },
  finished: {
    warning: "A new game erases the last one, with its reviews and its moves to try again. Back returns to it.",
    deal: "Erase that game and deal",
  },
};

const chosenLevel = createStore(/** @type {Level | null} */ (null));

/** `sheet` is that of the saved game, if it is known. @type {(saved: Saved, sheet: Api["GameReply"] | null) => Content} */
export function start(saved, sheet) {
  const { game, unread } = saved;
  const level = chosenLevel.get() ?? (game ? levelOf(game) : "club");
  const replacing = game && REPLACING[sheet?.finished ? "finished" : "unfinished"];
  const rules = tableRules();
  const { preset } = rules;
  const listed = catalog().reply;
  const changed = changedOptions(rules);
  return h(
    "div",
    { class: "stack play-start" },
    heading("Play the computer", game && backButton()),
    h("div", { class: "felt", "aria-hidden": true }, faces(["7H", "8H", "9H", "KC", "KD", "KS"])),
    unread && unreadable(unread),
    segments({
      name: "play-level",
      legend: "Level",
      choices: LEVELS.map((value) => ({ value, label: titled(value) })),
      value: level,
      onChange: (chosen) => chosenLevel.dispatch(() => /** @type {Level} */ (chosen)),
    }),
    h("p", { class: "hint" }, ABOUT[level]),
    h("p", {}, h("b", {}, `${rulesName({ preset })} rules. `), listed?.presets[preset ?? listed.default]?.description),
    changed && h("p", {}, h("b", {}, "Changed at your table. "), `${changed}.`),
    replacing && h("p", { class: "notice" }, replacing.warning),
    button(replacing?.deal ?? "Deal", () => deal(saved, level), { class: "primary" }),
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
  const dealer = NAMES[Math.floor(Math.random() * NAMES.length)];
  store.dispatch(begin, saved, newGame(level, tableRules(), dealer));
  returnToTable();
  afterDraw(toTheTop);
}
