// Each person's net points over time. A chart each, on one scale, needs no colors and so prints well.

import { dayInWords } from "../shared/days.js";
import { h, named } from "../shared/dom.js";
/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
import { withSign } from "../shared/words.js";
import { ranked } from "./standings.js";

const [WIDTH, HEIGHT] = [300, 100];

/** How far along each game is, from 0 to 1: by its date, if all have one. @type {(games: Api["MatchGame"][]) => number[]} */
function places(games) {
  const days = games.map(({ date }) => Date.parse(date ?? ""));
  const span = days[days.length - 1] - days[0];
  const isDated = span > 0 && !days.some(Number.isNaN);
  return days.map((day, at) => (isDated ? (day - days[0]) / span : (at + 1) / days.length));
}

/** @type {(match: Api["MatchReply"]) => Map<string, { x: number, net: number }[]>} */
function netsOverTime({ players, games }) {
  const series = new Map(players.map(({ name }) => [name, [{ x: 0, net: 0 }]]));
  /** @type {(name: string, x: number, points: number) => void} */
  const add = (name, x, points) => {
    const nets = series.get(name) ?? [];
    const { net } = nets[nets.length - 1];
    nets.push({ x, net }, { x, net: net + points });
  };
  for (const [at, x] of places(games).entries()) {
    for (const { from_name, to_name, points } of games[at].debts) {
      add(from_name, x, -points);
      add(to_name, x, points);
    }
  }
  return series;
}

/** @type {(match: Api["MatchReply"]) => Content} */
export function charts(match) {
  const series = netsOverTime(match);
  const reach = [...series.values()].flat().reduce((most, { net }) => Math.max(most, Math.abs(net)), 1);
  const point = (/** @type {{ x: number, net: number }} */ { x, net }) =>
    `${(WIDTH * x).toFixed(1)},${((HEIGHT / 2) * (1 - net / reach)).toFixed(1)}`;
  const chart = (/** @type {Api["MatchPlayer"]} */ { name, net_points }) => {
    const nets = [...(series.get(name) ?? []), { x: 1, net: net_points }];
    const label = `The net points of ${name}, which end at ${withSign(net_points)}`;
    return h(
      "figure",
      {},
      h("figcaption", {}, h("b", {}, named(name)), h("span", {}, withSign(net_points))),
      h(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": label },
        h("line", { x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
        h("polyline", { points: nets.map(point).join(" ") }),
      ),
    );
  };
  const dates = match.games.map(({ date }) => date ?? "");
  const span =
    dates.every(Boolean) && dates[0] !== dates.at(-1)
      ? `From ${dayInWords(dates[0])} to ${dayInWords(dates.at(-1))}.`
      : "Game by game.";
  return [
    h("p", { class: "hint" }, `${span} Each chart runs from −${reach} to +${reach}, with a line at 0.`),
    h("div", { class: "history-charts" }, ranked(match).map(chart)),
  ];
}
