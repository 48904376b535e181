// The totals, large enough to read across the table.

import { button } from "../shared/controls.js";
import { classes, h, named } from "../shared/dom.js";
import { reveal } from "../shared/notices.js";
/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Sheet } from "../shared/score-sheet.js" */
/** @import { Game } from "./format.js" */
/** @import { View } from "./view.js" */
import { sideNamed } from "../shared/score-sheet.js";
import { counted, titled } from "../shared/words.js";
import { sidesOf } from "./seating.js";
import { titleOf } from "./view.js";

/** @type {(now: View) => Content} */
export function board(now) {
  const { reply, shown, waiting } = now.totals;
  const hollywood = shown ? shown.games.length > 1 : now.rules?.three_games;
  const about = [(now.isPast || now.evening.games.length > 1) && titleOf(now, now.game), aim(now)];
  return h(
    "section",
    {
      id: "pad-board",
      tabindex: -1,
      "aria-label": "Totals",
      class: classes("board", !reply && "old", waiting && "waiting"),
    },
    h("p", { class: "about" }, about.filter(Boolean).join(" · ")),
    hollywood ? threeGames(now) : oneGame(now),
    h(
      "p",
      { class: "news", "aria-live": "polite" },
      h("span", { key: reply ? "live" : "old" }, reply ? news(reply, now.game) : age(now)),
    ),
  );
}

/** @type {(now: View) => string | null} */
function aim({ game, rules }) {
  if (game.final_scores) return "Final score";
  return rules && (rules.target ? `First to ${rules.target}` : "No target");
}

/** @type {(now: View, side: number) => Content} */
function nameButton({ game }, side) {
  const rename = () => reveal(game.teams ? `pad-name-${game.teams[side].seats[0]}-field` : `pad-name-${side}-field`);
  return button(named(sidesOf(game)[side].name.trim() || "No name"), rename, { class: "name", title: "Rename" });
}

/** Only a live reply says whose deal it is. @type {(now: View, side: number) => Content} */
function role({ game: { final_scores }, totals: { reply } }, side) {
  const is = (/** @type {string | null | undefined} */ name) => sideNamed(reply, name) === side;
  const won = reply?.finished && reply.games.filter((game) => is(game.winner_name)).length;
  if (won) return h("span", { class: "tag won" }, reply.games.length > 1 ? `Won ${won} of 3` : "Winner");
  const text =
    !final_scores && ((is(reply?.next_dealer_name) && "Deals next") || (is(reply?.next_idle_name) && "Sits out"));
  return h("span", { class: classes("tag", !text && "blank") }, text || "\u00A0");
}

/** @type {(now: View) => Content} */
function oneGame(now) {
  const side = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h(
      "div",
      { class: "player" },
      nameButton(now, at),
      h("strong", {}, now.totals.shown?.games[0].players[at].total ?? "–"),
      role(now, at),
    );
  return h("div", { class: "players" }, sidesOf(now.game).map(side));
}

/** @type {(now: View) => Content} */
function threeGames(now) {
  const { shown } = now.totals;
  const columns = [0, 1, 2];
  /** @type {(game: Api["Standing"] | undefined, side: number) => Content} */
  const cell = (game, side) => {
    const won = sideNamed(shown, game?.winner_name) === side;
    return h(
      "td",
      { class: classes(won && "won") },
      h("strong", {}, game?.players[side].total ?? "–"),
      won && h("small", {}, "Won"),
    );
  };
  const row = (/** @type {unknown} */ _, /** @type {number} */ side) =>
    h(
      "tr",
      { class: "player" },
      h("th", { scope: "row" }, nameButton(now, side), role(now, side)),
      columns.map((at) => cell(shown?.games[at], side)),
    );
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        columns.map((at) => h("th", { scope: "col" }, `Game ${at + 1}`)),
      ),
    ),
    h("tbody", {}, sidesOf(now.game).map(row)),
  );
}

/** @type {(reply: Sheet, game: Game) => Content} */
function news({ finished, games, rounds }, game) {
  const [{ winner_name, margin }] = games;
  if (finished && games.length > 1) return "All three games are over.";
  if (finished && !winner_name) return "Stopped, with the lead shared";
  if (finished) return ["Game to ", named(winner_name), Number(margin) > 0 && `, by ${margin}`];
  const row = rounds.at(-1);
  if (!row) return game.final_scores ? "Enter each final score" : "No rounds yet";
  const how = titled(row.outcome).toLowerCase();
  return [`Round ${rounds.length}: `, row.winner_name && [named(row.winner_name), ` +${row.points}, `], how];
}

/** What the figures above are, when they are not the totals of the pad as it stands. @type {(now: View) => string} */
function age({ game, totals: { shown, scored, waiting } }) {
  if (!shown) return waiting ? "Adding up…" : "No totals yet";
  const missing = game.rounds.length - scored;
  if (scored < shown.rounds.length) return "Last totals, from before a change";
  return missing ? `Last totals, without ${counted(missing, "new round")}` : "Last totals";
}
