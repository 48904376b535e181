// The evening: its games, the tally, the stake and who pays whom.

/** @import { Api } from "../shared/api.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { View } from "./view.js" */
import { sentence } from "../shared/cards.js";
import { checkField, numberField } from "../shared/controls.js";
import { classes, h, named } from "../shared/dom.js";
import { faultAt } from "../shared/faults.js";
import { counted, withMinus, withSign } from "../shared/words.js";
import { played, setStakes } from "./evening.js";
import { gameList } from "./games.js";
import { peopleTable } from "./people-table.js";
import { change, changeByTyping } from "./storage.js";
import { rulesInFull } from "./totals.js";
import { titleOf } from "./view.js";

const THIRD_GAME = 2;

/** A player may be called You. @param {string} payer */
const pays = (payer) => (/^(i|you|we|they)$/i.test(payer) ? " pay " : " pays ");

/** It stays folded until there is something to settle. @type {(now: View) => Content} */
export function eveningPanel(now) {
  const { evening, tally, totals } = now;
  const several = evening.games.length > 1;
  const begun = several || Boolean(totals.shown?.games.some(({ finished }) => finished));
  return h(
    "details",
    { class: "panel", id: "pad-evening", open: begun },
    h("summary", {}, "The evening"),
    h(
      "div",
      { class: "stack" },
      begun ? standings(now) : h("p", { class: "hint" }, "Once a game is over, the tally and who pays whom show here."),
      stakeFields(now),
      several && gameList(now),
      tally.reply && tally.reply.games.length > 0 && settlement(now, tally.reply),
    ),
  );
}

/** The API's own working numbers the sheets that it was sent, where the pad has games and series. @type {(now: View, reply: Api["MatchReply"]) => Content} */
function settlement(now, reply) {
  const { third_game_doubles, per_point } = now.evening.stakes;
  const line = (/** @type {Api["MatchReply"]["games"][number]} */ { sheet, game, winner_name, margin, debts }) => {
    const onPad = played(now.evening)[sheet];
    const doubled = game === THIRD_GAME && third_game_doubles && per_point.trim();
    return h(
      "li",
      {},
      h("b", {}, titleOf(now, onPad), rulesInFull(onPad)?.three_games && `, game ${game + 1}`),
      !winner_name
        ? ": it was stopped with the lead shared."
        : [
            ": ",
            named(winner_name),
            ` won, with a margin of ${withMinus(margin ?? 0)}${doubled ? ", which pays double" : ""}.`,
          ],
      debts.map((debt) => [" ", named(debt.from_name), " lost ", debt.points, " to ", named(debt.to_name), "."]),
    );
  };
  const netting = "Each player's gains and losses make their net. The largest loser pays the largest winner first.";
  return h(
    "details",
    {},
    h("summary", {}, "How it was settled"),
    h("ol", { class: "working" }, reply.games.map(line), h("li", {}, netting)),
  );
}

/** @type {(now: View) => Content} */
function standings(now) {
  const { reply, shown, failure } = now.tally;
  const why = obstacle(now);
  return [
    why && h("p", { class: "trouble" }, sentence(why)),
    shown
      ? h(
          "div",
          { id: "pad-tally", class: classes("stack", !reply && "old", !reply && !failure && "waiting") },
          h("h3", {}, "Who pays whom", !reply && h("span", { class: "tag" }, "Last tally")),
          payments(shown),
          table(shown),
        )
      : !why && h("p", { class: "hint" }, failure ? "There is no tally yet." : "Adding up…"),
  ];
}

/** Why the API refuses the evening, unless that is said at the stake's field. @type {(now: View) => string | undefined} */
function obstacle(now) {
  const fault = now.tally.failure?.faults.find(({ pointer }) => !pointer.startsWith("/stakes"));
  const game = played(now.evening)[Number(fault?.pointer.split("/")[2])];
  return (
    fault &&
    (game
      ? `${titleOf(now, game)} has to be put right: ${fault.detail}`
      : `The evening cannot be tallied: ${fault.detail}`)
  );
}

/** @type {(reply: Api["MatchReply"]) => Content} */
function payments(reply) {
  const line = (/** @type {Api["MatchReply"]["payments"][number]} */ { from_name, to_name, points, amount }) =>
    h(
      "li",
      {},
      h("span", {}, named(from_name), pays(from_name), named(to_name)),
      " ",
      h("b", {}, amount ?? counted(points, "point")),
    );
  return [
    reply.payments.length
      ? h("ul", { class: "pad-payments" }, reply.payments.map(line))
      : h("p", {}, "Nobody owes anything."),
    reply.unfinished.length > 0 && h("p", { class: "hint" }, "A game is settled only once it is over."),
  ];
}

/** @type {(reply: Api["MatchReply"]) => Content} */
const table = ({ players }) =>
  peopleTable(
    "The tally",
    ["Player", "Games won", "Rounds won", "Gins", "Under\u00ADcuts", "Net"],
    players.toSorted((a, b) => b.net_points - a.net_points),
    ({ name, games_won, games_played, rounds_won, gins, undercuts, net_points, net_amount }) => [
      named(name),
      `${games_won} of ${games_played}`,
      rounds_won,
      gins,
      undercuts,
      [h("b", {}, withSign(net_points)), net_amount && h("small", {}, withSign(net_amount))],
    ],
  );

/** @type {(now: View) => Content} */
function stakeFields({ evening, tally }) {
  const { per_point, third_game_doubles } = evening.stakes;
  const hollywood = evening.games.some((game) => rulesInFull(game)?.three_games);
  return [
    numberField(
      {
        id: "pad-stake",
        label: "Stake for each point (optional)",
        value: per_point,
        onChange: (typed) => changeByTyping("the change of stake", setStakes, { per_point: typed }),
        fault: faultAt(tally.failure, "/stakes"),
      },
      { inputmode: "decimal", placeholder: "such as 0.05" },
    ),
    hollywood &&
      per_point.trim() &&
      checkField({
        id: "pad-doubles",
        label: "Hollywood's third game pays double",
        checked: third_game_doubles,
        onChange: (doubles) => change("the change of stake", setStakes, { third_game_doubles: doubles }),
      }),
  ];
}

/** The sheet speaks for its own faults. @type {(now: View) => Notice | null} */
export function tallyNotice({ tally, totals }) {
  const fault = !totals.failure && faultAt(tally.failure, "/stakes");
  return fault ? { tone: "bad", text: fault, about: "pad-stake-field" } : null;
}
