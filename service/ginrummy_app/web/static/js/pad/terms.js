// How a game starts and ends, other than by its rounds: its date, a head start, no target, a final score, or a stop.

import { folded } from "../shared/answer.js";
import { button, checkField, numberField, textField } from "../shared/controls.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Game } from "./format.js" */
/** @import { Side } from "./seating.js" */
/** @import { View } from "./view.js" */
import { today } from "../shared/days.js";
import { h, named } from "../shared/dom.js";
import { faultAt } from "../shared/faults.js";
import { reveal } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { changeGame, hasBegun, isCutShort } from "./evening.js";
import { openingScores, rulesOf } from "./requests.js";
import { sideOf, sidesOf } from "./seating.js";
import { change, changeByTyping, sayWithUndo } from "./storage.js";

/** @typedef {"opening_scores" | "final_scores"} Scores */

/** @type {(game: Game, label: string, fields: Partial<Game>) => string} */
const setTerms = (game, label, fields) => change(label, changeGame, game.id, () => fields);

/** @type {(now: View) => Content} */
export function termsPanel(now) {
  const { game, rules } = now;
  const byFinalScore = Boolean(game.final_scores);
  return folded(
    "This game",
    !byFinalScore && [
      (game.rounds.length > 0 || isCutShort(game)) && endButtons(now),
      (!rules?.three_games || openingScores(game)) &&
        scoreFields(now, "opening_scores", "Head start, or a tally brought forward"),
      // A resignation is paid by raising the winner to the target.
      (game.no_target || game.resigned_seat === undefined) &&
        checkField({
          id: "pad-no-target",
          label: "No target: play on until you stop",
          hint: game.no_target && "Leave it on the pad from one evening to the next.",
          checked: Boolean(game.no_target),
          onChange: (on) => setTerms(game, "the change of target", { no_target: on || undefined }),
        }),
    ],
    !game.rounds.length &&
      checkField({
        id: "pad-by-final",
        label: "Enter only the final score",
        checked: byFinalScore,
        onChange: (on) => {
          setTerms(game, "the final score", on ? blankFinalScore(game) : { final_scores: undefined });
          if (on) reveal("pad-final_scores-0-field");
        },
      }),
    hasBegun(game) && !byFinalScore && dateField(now),
  );
}

/** @type {(game: Game) => Partial<Game>} */
export const blankFinalScore = (game) => ({ final_scores: sidesOf(game).map(() => ""), date: game.date ?? today() });

/** In place of the form for a round. @type {(now: View) => Content} */
export const finalScorePanel = (now) =>
  now.game.final_scores &&
  h("div", { class: "panel" }, scoreFields(now, "final_scores", "Final score, with any bonuses"), dateField(now));

/** @type {(now: View) => Content} */
const dateField = ({ game }) =>
  textField(
    {
      id: "pad-date",
      label: "Date",
      value: game.date ?? "",
      onChange: (date) => changeByTyping("the change of date", changeGame, game.id, () => ({ date })),
    },
    { type: "date", max: "9999-12-31" },
  );

/** @type {(now: View, name: Scores, legend: string) => Content} */
function scoreFields({ game, totals }, name, legend) {
  const sides = sidesOf(game);
  const typed = (/** @type {Game} */ one) => sides.map((_, side) => one[name]?.[side] ?? "");
  const label = name === "final_scores" ? "the final score" : "the head start";
  const field = (/** @type {Side} */ { name: who }, /** @type {number} */ side) =>
    numberField({
      id: `pad-${name}-${side}`,
      label: named(who),
      value: typed(game)[side],
      onChange: (text) =>
        changeByTyping(label, changeGame, game.id, (old) => ({ [name]: typed(old).with(side, text) })),
    });
  const fault = faultAt(totals.failure, `/${name}`)?.replace("the rule target=0", "“No target”");
  return h(
    "fieldset",
    { class: "pad-scores" },
    h("legend", {}, legend),
    h("div", { class: "fields" }, sides.map(field)),
    fault && h("p", { class: "fault", id: `pad-${name}-field`, tabindex: -1 }, fault),
  );
}

/** @type {(now: View) => Content} */
function endButtons({ game, totals }) {
  /** @type {(label: string, fields: Partial<Game>, done: string) => () => void} */
  const end = (label, fields, done) => () => {
    ignoreSecondTap();
    sayWithUndo(done, setTerms(game, label, fields));
    reveal("pad-board");
  };
  if (isCutShort(game)) {
    const playOn = end("playing on", { stopped: undefined, resigned_seat: undefined }, "The game goes on.");
    const how =
      game.resigned_seat === undefined
        ? "It was stopped."
        : [named(sideOf(game, game.resigned_seat).name), " resigned."];
    return [h("p", {}, how), h("div", { class: "buttons" }, button("Play on", playOn))];
  }
  if (totals.reply?.finished) return null;
  const sides = sidesOf(game);
  const mayResign = sides.length === 2 && Boolean(rulesOf(game).target ?? true);
  const resign = (/** @type {Side} */ { name, seats }) =>
    button([named(name), " resigns"], end("the resignation", { resigned_seat: seats[0] }, `${name} has resigned.`));
  return [
    h(
      "div",
      { class: "buttons" },
      button("Stop the game", end("the stop", { stopped: true }, "The game is stopped.")),
      mayResign && sides.map(resign),
    ),
    h(
      "p",
      { class: "hint" },
      "If you stop, the leader wins, with boxes but no game bonus.",
      mayResign && " A resignation takes the other side to the target, with every bonus.",
    ),
  ];
}
