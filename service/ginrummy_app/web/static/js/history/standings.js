// Who leads, the streaks, and each pair's record.

/** @import { Game } from "../pad/format.js" */
/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
import { peopleTable } from "../pad/people-table.js";
import { h, named } from "../shared/dom.js";
import { counted, percent, withSign } from "../shared/words.js";
import { resultsOf } from "./results.js";

// The usual bar of a statistical test.
const HARDLY_LUCK = 0.05;
const NO_TEST = "Hollywood's games share their rounds, so this is no test of luck.";
const PAIRS_AT_FIRST = 6;

/** @type {(match: Api["MatchReply"]) => Api["MatchPlayer"][]} */
export const ranked = ({ players }) => players.toSorted((a, b) => a.rank - b.rank);

/** @type {(match: Api["MatchReply"]) => Content} */
export const standings = (match) =>
  peopleTable(
    "The standings",
    ["Player", "Won", "Lost", "Net points", "Rating"],
    ranked(match),
    ({ rank, name, games_won, games_lost, net_points, rating }) => [
      [`${rank}. `, named(name)],
      h("b", {}, games_won),
      games_lost,
      withSign(net_points),
      rating,
    ],
  );

/** @type {(match: Api["MatchReply"]) => Content} */
export const streaks = (match) =>
  peopleTable(
    "The streaks",
    ["Player", "Just now", "Most wins in a row", "Biggest win"],
    ranked(match),
    ({ name, streak, longest_streak, biggest_win }) => [
      named(name),
      streak ? `${streak > 0 ? "Won" : "Lost"} ${Math.abs(streak)}` : "–",
      longest_streak,
      biggest_win || "–",
    ],
  );

/** @type {(pair: Api["HeadToHead"], inSeries: Set<string>) => Content} */
function pairLine({ names, games_won, net_points, luck_chance }, inSeries) {
  const [first, second] = games_won[0] >= games_won[1] ? [0, 1] : [1, 0];
  const ahead = names[net_points > 0 ? 0 : 1];
  const verdict = luck_chance < HARDLY_LUCK ? "Unlikely to be luck" : "Could be luck";
  const often =
    luck_chance === 1 ? "could not have come closer" : `split this unevenly ${percent(luck_chance)} of the time`;
  return h(
    "li",
    {},
    h("b", {}, named(names[first]), ` ${games_won[first]}–${games_won[second]} `, named(names[second])),
    h(
      "span",
      {},
      net_points ? [named(ahead), ` is up ${counted(Math.abs(net_points), "point")}.`] : "Level on points.",
    ),
    h(
      "small",
      {},
      names.every((name) => inSeries.has(name.toLowerCase())) ? NO_TEST : `${verdict}: equal players ${often}.`,
    ),
  );
}

/** Those who have played the most come first. @type {(match: Api["MatchReply"], played: Game[]) => Content} */
export function pairs({ head_to_head }, played) {
  const series = played.filter((game) => Number(resultsOf(game)?.length) > 1);
  const inSeries = new Set(series.flatMap(({ players }) => players.map((name) => name.trim().toLowerCase())));
  const games = (/** @type {Api["HeadToHead"]} */ { games_won }) => games_won[0] + games_won[1];
  const lines = head_to_head
    .filter(games)
    .sort((a, b) => games(b) - games(a))
    .map((pair) => pairLine(pair, inSeries));
  const list = (/** @type {Content[]} */ items) => h("ul", { class: "history-pairs" }, items);
  const rest = lines.slice(PAIRS_AT_FIRST);
  return [
    list(lines.slice(0, PAIRS_AT_FIRST)),
    rest.length > 0 &&
      h("details", { class: "history-more" }, h("summary", {}, counted(rest.length, "more pair")), list(rest)),
  ];
}

// A closed fold would not be printed.
addEventListener("beforeprint", () => document.querySelector(".history-more")?.setAttribute("open", ""));
