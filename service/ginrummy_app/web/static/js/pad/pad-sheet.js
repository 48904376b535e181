// @ts-nocheck
// The score sheet: the reply of /v1/game, drawn. Without a reply, it shows the rounds as they were entered.

import { h, titled } from "./old/dom.js";

const BONUSES = { box_bonus: "Boxes", game_bonus: "Game bonus", shutout_bonus: "Shutout" };

export function board(pad, reply) {
  const games = reply?.games ?? [];
  const player = (name, seat) => {
    const won = games.filter((game) => game.winner_name === name).length;
    const tag =
      reply?.next_dealer_name === name ? "Deals next" : won && (games.length > 1 ? `Won ${won} of 3` : "Winner");
    return h(
      "div",
      { class: `player ${won && reply.finished ? "won" : ""}` },
      h("label", { class: "name", for: `pad-name-${seat}`, title: "Rename" }, h("bdi", {}, name)),
      h(
        "strong",
        { class: games.length > 1 ? "three" : "" },
        games.map((game) => game.players[seat].total).join(" · ") || "–",
      ),
      h("span", { class: tag ? "tag" : "tag blank" }, tag || "\u00A0"),
    );
  };
  return h("div", { class: "board" }, pad.players.map(player));
}

/** `faults` are the API's errors, each shown under the round that it points at. */
export function sheet(pad, reply, faults, onEdit) {
  if (!pad.rounds.length) return h("p", { class: "prompt" }, "No rounds yet. Add one, or settle one from its cards.");
  const games = reply?.games ?? [];
  const across = (cell) => games.map((game) => [0, 1].map((seat) => cell(game, seat)));
  const opens = (seat) => (seat ? "" : "first");

  const rows = pad.rounds.map((round, index) => {
    const row = reply?.rounds[index];
    const said = row ? scored(row) : entered(round, pad.players);
    const edit = h(
      "button",
      { type: "button", title: "Edit", onclick: () => onEdit(round) },
      h("span", { class: "unseen" }, "Edit round "),
      h("b", {}, index + 1),
      said,
    );
    const objections = faults.filter((fault) => `${fault.pointer}/`.startsWith(`/rounds/${index}/`));
    const running = (game, seat) => {
      const moved = game.running[index][seat] !== (game.running[index - 1]?.[seat] ?? 0);
      return h("td", { class: `${opens(seat)} ${moved ? "moved" : ""}` }, game.running[index][seat]);
    };
    const heading = h(
      "th",
      { scope: "row" },
      edit,
      objections.map((fault) => h("p", { class: "fault" }, fault.detail)),
    );
    return h("tr", { class: row?.counted === false ? "uncounted" : "" }, heading, across(running));
  });

  const line = (label, name) =>
    h(
      "tr",
      { class: name },
      h("th", { scope: "row" }, label),
      across((game, seat) => h("td", { class: opens(seat) }, game.players[seat][name])),
    );
  const paid = Object.keys(BONUSES).filter((name) => games.some((game) => game.players.some((player) => player[name])));
  return h(
    "table",
    { class: games.length > 1 ? "sheet three" : "sheet" },
    h(
      "thead",
      {},
      games.length > 1 &&
        h(
          "tr",
          {},
          h("td"),
          games.map((_, index) => h("th", { colspan: 2, scope: "colgroup", class: "first" }, `Game ${index + 1}`)),
        ),
      h(
        "tr",
        {},
        h("th", { scope: "col" }, "Round"),
        across((_, seat) => h("th", { scope: "col", class: opens(seat) }, h("bdi", {}, pad.players[seat]))),
      ),
    ),
    h("tbody", {}, rows),
    paid.length > 0 &&
      h(
        "tfoot",
        {},
        line("Points", "points"),
        paid.map((name) => line(BONUSES[name], name)),
        line("Total", "total"),
      ),
  );
}

function scored({ outcome, winner_name, points, counted }) {
  const gain = winner_name && [h("bdi", {}, winner_name), ` +${points}`];
  return h(
    "span",
    {},
    gain || titled(outcome === "dead" ? "dead hand" : outcome),
    h("small", {}, gain && titled(outcome), !counted && " (not counted)"),
  );
}

function entered(round, players) {
  if (round.knocker) {
    const counts = round.knocker.hand ? "by cards" : `${round.knocker.deadwood} against ${round.defender.deadwood}`;
    return h("span", {}, h("bdi", {}, players[round.knocker_seat]), " knocked", h("small", {}, counts));
  }
  if (!("winner_seat" in round)) return h("span", {}, titled(round.outcome === "dead" ? "dead hand" : round.outcome));
  const points = round.final_points ?? `${round.points_before_bonus} before any bonus`;
  return h(
    "span",
    {},
    h("bdi", {}, players[round.winner_seat]),
    ` scored ${points}`,
    h("small", {}, titled(round.outcome)),
  );
}
