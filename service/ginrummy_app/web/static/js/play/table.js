// The card table, which fills the screen while a round is played.

/** @import { Content } from "../shared/dom.js" */
/** @import { Answers } from "./answers.js" */
/** @import { Legal, Turn } from "./turn.js" */
import { cardFace, sentence, written } from "../shared/cards.js";
import { button } from "../shared/controls.js";
import { classes, h } from "../shared/dom.js";
import { deadHandWarning, moveName, phrase } from "../shared/moves.js";
import { comparedMove } from "../shared/reasons.js";
import { needsUpcard } from "../shared/rules.js";
import { titled } from "../shared/words.js";
import { openGame } from "./answers.js";
import { levelOf } from "./format.js";
import { hand } from "./hand.js";
import { aboutTheHint } from "./hint.js";
import { glideAfterDraw } from "./motion.js";
import { backButton, turnTo } from "./pages.js";
import { computersHand, piles } from "./piles.js";
import { turnOf } from "./turn.js";
import { instruction, news } from "./words.js";

/** @type {(now: Answers) => Content} */
export function table(now) {
  const turn = turnOf(now);
  glideAfterDraw();
  return h(
    "div",
    { class: classes("card-table", turn.yours && "your-turn") },
    scoreboard(now),
    computersHand(now.scene),
    h("div", { class: "middle" }, stakes(now), piles(now.scene, turn), deadwood(now, turn)),
    h("div", { id: "play-talk", role: "status" }, talk(now, turn)),
    hand(now.scene, turn),
    h("div", { class: "moves" }, moveButtons(now, turn)),
  );
}

/** @param {Answers} now */
function scoreboard({ game, page, round, sheet }) {
  const open = sheet && openGame(sheet, round);
  const [yours, theirs] = open?.scores ?? ["…", "…"];
  const again = page.name === "again";
  const side = (/** @type {string} */ name, /** @type {Content} */ points) =>
    h("span", {}, h("small", {}, name), " ", h("b", {}, points), " ");
  const score = [
    side("You", yours),
    side(titled(levelOf(game)), theirs),
    h("span", { class: "unseen" }, "Score sheet"),
  ];
  return h(
    "div",
    { class: "scoreboard" },
    h(
      "div",
      {},
      h("h2", { tabindex: -1 }, `Round ${round + 1}`, again && ", again"),
      h("p", {}, again && open ? `At ${yours}–${theirs}. This changes nothing.` : open?.terms),
    ),
    again ? backButton() : button(score, () => turnTo({ name: "sheet" }), { id: "play-score" }),
  );
}

/** @type {(name: string, figure: Content, ...more: Content[]) => Content} */
const gauge = (name, figure, ...more) =>
  h("p", { class: "gauge" }, h("small", {}, name), " ", h("b", {}, figure), more);

/** @param {Answers} now */
function stakes({ scene, sheet }) {
  if (!scene || !sheet) return gauge("Knock on", "…");
  const { knock_limit, multiplier, first_upcard } = scene;
  const upcard = needsUpcard(sheet.rules) && first_upcard;
  return gauge(
    knock_limit === 0 ? "Go out on" : "Knock on",
    knock_limit === 0 ? "gin" : knock_limit,
    upcard && cardFace(upcard, { kind: "chip", note: ", the first upcard" }),
    multiplier > 1 && h("strong", {}, "Double"),
  );
}

/** @type {(now: Answers, turn: Turn) => Content} */
function deadwood({ scene, sent }, { raised, leaves }) {
  const after = raised ? leaves(raised) : undefined;
  if (after !== undefined) return gauge("Leaves", after);
  return gauge("Deadwood", scene && !sent ? scene.deadwood : "…");
}

/** @type {(key: string, title: string, detail: Content) => Content} */
const tip = (key, title, detail) =>
  h("div", { key, class: "tip", tabindex: 0 }, h("p", {}, h("b", {}, sentence(title))), detail);

/** @type {(now: Answers, turn: Turn) => Content} */
function talk(now, turn) {
  const { view, hinting, picked, tried, advice } = now;
  const { reply, failure } = advice;
  if (tried && !failure)
    return tip(
      "tried",
      `You ${phrase(tried, true)}.`,
      reply?.comparison ? comparedMove(reply.comparison) : "Grading it…",
    );
  if (hinting && !picked && !failure)
    return tip("hint", `Hint: ${reply ? moveName(reply.options[0]) : "working it out…"}`, reply && aboutTheHint(reply));
  const warning = view && deadHandWarning(view);
  return [
    h("p", { class: "news" }, sentence(news(now))),
    h("p", {}, sentence(instruction(now, turn))),
    warning && h("p", { class: "warning" }, sentence(warning)),
  ];
}

/**
 * Going out has a place of its own, and Discard needs a raised card, so no second tap on a draw can end the turn. The
 * buttons are never `disabled`, which would drop the focus between turns.
 * @type {(now: Answers, turn: Turn) => Content}
 */
function moveButtons({ hinting }, turn) {
  const { take, draw, pass, discard, out } = turn.moves;
  /** @type {(verb: string, move: Legal | undefined, kind?: string) => Content} */
  const offer = (verb, move, kind) =>
    button(sentence(move?.card ? `${verb} ${written(move.card)}` : verb), () => turn.play(move), {
      class: classes("move", kind, move && turn.isAdvised(move) && "hinted"),
      "aria-disabled": !move,
    });
  const goingOut = out?.action === "big_gin" ? "Big gin" : out && turn.leaves(out.card) === 0 ? "Gin" : "Knock";
  return [
    button("Hint", turn.toggleHint, { "aria-pressed": hinting, "aria-disabled": !turn.yours }),
    offer(goingOut, out),
    turn.discarding
      ? [offer("Discard", discard, "wide")]
      : [offer(pass ? "Pass" : "Draw", pass ?? draw), offer("Take", take)],
  ];
}
