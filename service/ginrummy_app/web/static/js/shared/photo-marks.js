// A photo with a label for each card. Labels keep clear of the corners, so that the two can be compared.

/** @import { Api } from "./api.js" */
/** @import { Content } from "./dom.js" */
import { suitName, written } from "./cards.js";
import { classes, h } from "./dom.js";

/**
 * @typedef {{ address: string, width: number, height: number, reply: Api["PhotoReply"] }} Shot
 * @typedef {{ x: number, y: number }} Point
 */

/** The drawing's units, which are about pixels on a phone. */
const LONGER_SIDE = 310;
const LABEL = { width: 28, height: 15 };
const CORNER_RADIUS = 7;
const DIRECTIONS = 16;
/** Where a label may stand, from its corner: the nearest first, and clockwise from above. */
const OFFSETS = [20, 30, 45, 60, 80].flatMap((distance) =>
  Array.from({ length: DIRECTIONS }, (_, step) => {
    const angle = (2 * Math.PI * step) / DIRECTIONS;
    return { x: distance * Math.sin(angle), y: -distance * Math.cos(angle) };
  }),
);

/** Each card is marked once, at its surest corner. @type {(shot: Shot, cards: string[]) => Content} */
export function markedPhoto(shot, cards) {
  const { sightings } = shot.reply;
  const [width, height] = [shot.width, shot.height].map(
    (side) => (LONGER_SIDE * side) / Math.max(shot.width, shot.height),
  );
  const corners = sightings
    .filter(({ card }, at) => sightings.findIndex((other) => other.card === card) === at)
    .map(({ card, x, y }) => ({ card, x: x * width, y: y * height }));
  const spots = labelSpots(corners, width, height);
  const lines = corners.map((corner, at) => pointer(corner, spots[at]));
  const labels = corners.map(({ card }, at) => label(card, spots[at], cards.includes(card)));
  return h(
    "div",
    { class: "shot" },
    h("img", { src: shot.address, alt: "Your photo" }),
    h("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, lines, labels),
  );
}

/** In a crowd, a label takes the spot that covers least. @type {(corners: Point[], width: number, height: number) => Point[]} */
function labelSpots(corners, width, height) {
  const [halfWidth, halfHeight] = [LABEL.width / 2, LABEL.height / 2];
  /** @type {Point[]} */
  const spots = [];
  /** @type {(points: Point[], spot: Point, across: number, down: number) => number} */
  const within = (points, spot, across, down) =>
    points.filter(({ x, y }) => Math.abs(x - spot.x) < across && Math.abs(y - spot.y) < down).length;
  const covered = (/** @type {Point} */ spot) =>
    within(spots, spot, LABEL.width + 1, LABEL.height + 1) +
    within(corners, spot, halfWidth + CORNER_RADIUS, halfHeight + CORNER_RADIUS);
  for (const corner of corners) {
    const choices = OFFSETS.map(({ x, y }) => ({
      x: Math.max(halfWidth, Math.min(corner.x + x, width - halfWidth)),
      y: Math.max(halfHeight, Math.min(corner.y + y, height - halfHeight)),
    }));
    const costs = choices.map(covered);
    spots.push(choices[costs.indexOf(Math.min(...costs))]);
  }
  return spots;
}

/** It stops short of the card's own letters. @type {(corner: Point, spot: Point) => Content} */
function pointer(corner, spot) {
  const [across, down] = [spot.x - corner.x, spot.y - corner.y];
  const share = CORNER_RADIUS / Math.max(Math.hypot(across, down), CORNER_RADIUS);
  return h("line", { x1: spot.x, y1: spot.y, x2: corner.x + share * across, y2: corner.y + share * down });
}

/** @type {(card: string, spot: Point, isIn: boolean) => Content} */
const label = (card, { x, y }, isIn) =>
  h(
    "g",
    { class: classes("sighting", suitName(card), !isIn && "unsure"), transform: `translate(${x} ${y})` },
    h("rect", { ...LABEL, x: -LABEL.width / 2, y: -LABEL.height / 2, rx: 3 }),
    h("text", {}, written(card), !isIn && "?"),
  );
