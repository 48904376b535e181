// The card table, which fills the screen while a round is played.

/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Legal, Turn } from "./turn.js" */
import { cardFace, sentence, suitOf, written } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { rulesName, titled } from "../shared/words.js";
import { openGame } from "./answers.js";
import { hand } from "./hand.js";
import { turnTo } from "./looking.js";
import { glideAfterDraw } from "./motion.js";
import { computersHand, piles } from "./piles.js";
import { turnOf } from "./turn.js";
import { instruction, news } from "./words.js";

/** @type {(now: Answers) => Content} */
export function table(now) {
  const turn = turnOf(now);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => shortcut(event, turn);
  glideAfterDraw();
  return h(
    "div",
    { class: classes("card-table", turn.yours && "your-turn"), onkeydown },
    scoreboard(now),
    computersHand(now.scene),
    h("div", { class: "middle" }, stakes(now), piles(now.scene, turn), deadwood(now, turn)),
    h("div", { id: "play-talk", role: "status" }, talk(now, turn)),
    hand(now.scene, turn),
    h("div", { class: "moves" }, moveButtons(now, turn)),
  );
}

/** @param {Answers} now */
function scoreboard({ game, round, full, sheet }) {
  const [yours, theirs] = round.scores;
  const which = full?.three_games && sheet && `game ${openGame(sheet).index + 1}`;
  const terms = [rulesName(game.rules), which, full && `to ${full.target}`].filter(Boolean).join(" · ");
  const side = (/** @type {string} */ name, /** @type {number} */ points) =>
    h("span", {}, h("small", {}, name), " ", h("b", {}, points), " ");
  return h(
    "div",
    { class: "scoreboard" },
    h("div", {}, h("h2", { tabindex: -1 }, `Round ${game.rounds.length}`), h("p", {}, terms)),
    button(
      [side("You", yours), side(titled(game.level), theirs), h("span", { class: "unseen" }, "Score sheet")],
      () => turnTo("sheet"),
      { id: "play-score" },
    ),
  );
}

/** @type {(name: string, figure: Content, ...more: Content[]) => Content} */
const gauge = (name, figure, ...more) =>
  h("p", { class: "gauge" }, h("small", {}, name), " ", h("b", {}, figure), more);

/** @param {Answers} now */
function stakes({ limit, upcard, full }) {
  const doubled = upcard && full?.spades_double && suitOf(upcard) === "S";
  return gauge(
    limit === 0 ? "Go out on" : "Knock on",
    limit === 0 ? "gin" : (limit ?? "…"),
    upcard && cardFace(upcard, { kind: "chip", note: ", the first upcard" }),
    doubled && h("strong", {}, "Double"),
  );
}

/** @type {(now: Answers, turn: Turn) => Content} */
function deadwood({ scene, sent }, { raised, leaves }) {
  const after = raised ? leaves(raised) : undefined;
  if (after !== undefined) return gauge("Leaves", after);
  return gauge("Deadwood", scene && !sent ? scene.deadwood : "…");
}

/** @type {(now: Answers, turn: Turn) => Content} */
function talk(now, turn) {
  const { hinting, advice } = now;
  if (hinting && turn.yours && !now.picked && !advice.failure) {
    const reasons = advice.reply?.explanation.join(" ") ?? "Working it out…";
    return h("p", { key: "hint", class: "tip", tabindex: 0 }, h("b", {}, "Hint: "), sentence(reasons));
  }
  return [h("p", { class: "news" }, sentence(news(now))), h("p", {}, sentence(instruction(now, turn)))];
}

/** They are never `disabled`, which would drop the focus between turns. @type {(now: Answers, turn: Turn) => Content} */
function moveButtons({ hinting }, turn) {
  const { take, draw, pass, discard, out } = turn.moves;
  /** @type {(label: Content, move: Legal | undefined) => Content} */
  const offer = (label, move) =>
    button(label, () => turn.play(move), {
      class: classes("move", move && turn.isAdvised(move) && "hinted"),
      "aria-disabled": !move,
    });
  /** @type {(verb: string, move: Legal | undefined) => Content} */
  const withCard = (verb, move) => offer(sentence(move?.card ? `${verb} ${written(move.card)}` : verb), move);
  const goingOut = out?.action === "big_gin" ? "Big gin" : out && turn.leaves(out.card) === 0 ? "Gin" : "Knock";
  return [
    button("Hint", turn.toggleHint, { "aria-pressed": hinting, "aria-disabled": !turn.yours }),
    turn.discarding ? withCard(goingOut, out) : offer(pass ? "Pass" : "Draw", pass ?? draw),
    turn.discarding ? withCard("Discard", discard) : withCard("Take", take),
  ];
}

/** @type {(event: KeyboardEvent, turn: Turn) => void} */
function shortcut(event, { moves, play, toggleHint, putBack }) {
  // A key that is held down must not play the next turn too.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "h") toggleHint();
  else if (key === "escape") putBack();
  else play({ d: moves.draw, t: moves.take, p: moves.pass, k: moves.out }[key]);
}
