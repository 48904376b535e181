// Your expected points through a round, as a line that ends at the result, where that is known.

/** @import { Content } from "./dom.js" */
/** @import { Judged } from "./review.js" */
import { h } from "./dom.js";
import { signed } from "./words.js";

const [WIDTH, HEIGHT] = [320, 176];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 298, 14, 150];
const MOST_TURN_LABELS = 7;

const whole = (/** @type {number} */ points) => signed(points).replace(".0", "");

/** @type {(decisions: Judged[], result: number | null) => Content} */
export function chart(decisions, result) {
  const expected = decisions.map(({ played }) => played.expected_points);
  const missed = decisions.filter(({ slip }) => slip).map(({ best }) => best.expected_points);
  const ticks = ticksOver([...expected, ...missed, result ?? 0]);
  const [least, most] = [ticks[0], ticks[ticks.length - 1]];
  const x = (/** @type {number} */ index) => LEFT + 6 + ((RIGHT - LEFT - 6) * index) / decisions.length;
  const y = (/** @type {number} */ points) => BOTTOM - ((BOTTOM - TOP) * (points - least)) / (most - least);
  const last = decisions.length - 1;
  const line = expected.map((points, index) => `${x(index)},${y(points)}`).join(" ");

  const grid = ticks.map((points) => [
    h("line", { class: points ? "rule" : "zero", x1: LEFT, x2: WIDTH - 8, y1: y(points), y2: y(points) }),
    h("text", { x: LEFT - 4, y: y(points) + 4, "text-anchor": "end" }, whole(points)),
  ]);
  const every = Math.ceil(decisions[last].turn / MOST_TURN_LABELS);
  const turns = decisions.map(({ turn }, index) => {
    const labeled = turn !== decisions[index - 1]?.turn && (turn - 1) % every === 0 && x(index) < RIGHT - 26;
    return labeled && h("text", { x: x(index), y: HEIGHT - 6, "text-anchor": "middle" }, turn);
  });
  const marks = decisions.map(({ slip, best }, index) => {
    const [cx, cy] = [x(index), y(expected[index])];
    if (!slip) return h("circle", { class: "sound", cx, cy, r: 2.5 });
    const better = y(best.expected_points);
    return [
      h("line", { class: "lost", x1: cx, x2: cx, y1: better, y2: cy }),
      h("circle", { class: "best", cx, cy: better, r: 3 }),
      h("circle", { class: "slip", cx, cy, r: 4.5 }),
    ];
  });
  const label =
    `Your expected points began at ${signed(expected[0])}, ranged from ${signed(Math.min(...expected))} to ` +
    `${signed(Math.max(...expected))}, and ended at ${signed(expected[last])}.` +
    (result === null ? "" : ` The result was ${whole(result)}.`);
  const key = [
    missed.length > 0 && [h("span", { class: "slip" }, "A slip"), h("span", { class: "best" }, "The better move")],
    result !== null && h("span", { class: "end" }, `Result: ${whole(result)}`),
  ];
  return h(
    "figure",
    { class: "chart" },
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      grid,
      h("polygon", { class: "area", points: `${x(0)},${y(0)} ${line} ${x(last)},${y(0)}` }),
      h("polyline", { class: "expected", points: line }),
      result !== null && [
        h("line", { class: "leap", x1: x(last), y1: y(expected[last]), x2: RIGHT, y2: y(result) }),
        h("rect", { class: "end", x: RIGHT - 5, y: y(result) - 5, width: 10, height: 10, rx: 2 }),
      ],
      marks,
      h("text", { x: 0, y: HEIGHT - 6 }, "Turn"),
      turns,
      h("text", { x: RIGHT, y: HEIGHT - 6, "text-anchor": "middle" }, "End"),
    ),
    h("figcaption", {}, key),
  );
}

/** Round figures that span these values and 0. @param {number[]} values */
function ticksOver(values) {
  const [least, most] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const rough = Math.max(5, (most - least) / 5);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((size) => size * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}
