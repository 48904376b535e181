// Choosing the kind of game, and naming its players.

import { panel } from "../shared/answer.js";
import { button, menuField, segments, textField } from "../shared/controls.js";
import { h, named } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { faultAt } from "../shared/faults.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { afterDraw } from "../shared/store.js";
/** @import { Content } from "../shared/dom.js" */
/** @import { Game } from "./format.js" */
/** @import { Kind } from "./seating.js" */
/** @import { View } from "./view.js" */
import { mustFinishEdit } from "./entering.js";
import { changeGame, renameEverywhere, startGame } from "./evening.js";
import { newId } from "./format.js";
import { kindOf, rotated, seated, sideOf, sidesOf, teamSize, usualTeamName } from "./seating.js";
import { store } from "./state.js";
import { change, changeByTyping, sayWithUndo } from "./storage.js";
import { blankFinalScore } from "./terms.js";

const KINDS = [
  { value: "two", label: "Two" },
  { value: "three", label: "Three" },
  { value: "partners", label: "Partners" },
  { value: "captain", label: "Captain" },
];
const ABOUT = {
  two: "",
  three: "Two play each round, and the loser sits out the next.",
  partners:
    "Each partner plays an opponent, and the tables are netted. The target is often 125, or more for larger teams.",
  captain: "One plays the others in turn, and settles with each of them.",
};
const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];
const SIZES = ["2", "3", "4", "5", "6"].map((value) => ({ value, label: value }));
// More than an evening asks.
const MOST_ANSWERS = 100;
const NAME = {
  autocapitalize: "words",
  autocorrect: "off",
  spellcheck: "false",
  onfocus: (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select(),
};

/** @type {(game: Game, seat: number) => string} */
function pointerTo({ teams }, seat) {
  if (!teams) return `/players/${seat}`;
  const team = teams.findIndex(({ seats }) => seats.includes(seat));
  return `/teams/${team}/players/${teams[team].seats.indexOf(seat)}`;
}

/** The id of the field for each name in a request. @type {(game: Game) => Record<string, string>} */
export const nameFields = (game) =>
  Object.fromEntries([
    ...game.players.map((_, seat) => [pointerTo(game, seat), `pad-name-${seat}`]),
    ...(game.teams ?? []).map(({ seats }, team) => [
      `/teams/${team}/name`,
      seats.length > 1 ? `pad-team-${team}` : `pad-name-${seats[0]}`,
    ]),
  ]);

/** @type {(now: View) => Content} */
export function playersPanel(now) {
  const { game } = now;
  const dealers = sidesOf(game).map(({ name, seats }) => ({ value: String(seats[0]), label: named(name) }));
  return panel(
    "Players",
    (now.isLatest || (now.isPast && isEmpty(game))) && kindFields(now),
    game.teams
      ? game.teams.map((_, team) => teamFields(now, team))
      : h(
          "div",
          { class: "fields" },
          game.players.map((_, seat) => nameField(now, seat, `${PLACES[seat]} player`)),
        ),
    sameAsEarlier(now),
    !game.final_scores &&
      segments({
        name: "pad-dealer",
        legend: game.rounds.length ? "Who dealt first?" : "Who deals first?",
        choices: dealers,
        value: String(sideOf(game, game.first_dealer_seat).seats[0]),
        onChange: (seat) =>
          change("the change of dealer", changeGame, game.id, () => ({ first_dealer_seat: Number(seat) })),
      }),
  );
}

/** @type {(game: Game) => boolean} */
const isEmpty = ({ rounds, final_scores = [] }) => !rounds.length && !final_scores.some(Boolean);

/** Rounds belong to their seats, so other seats mean the next game. @type {(now: View, fields: Partial<Game>) => void} */
function reseat({ game }, fields) {
  ignoreSecondTap();
  if (isEmpty(game)) {
    const scores = game.final_scores && blankFinalScore({ ...game, ...fields });
    change("the change of seats", changeGame, game.id, () => ({ ...fields, ...scores }));
  } else if (!mustFinishEdit()) {
    const step = change("the new game", startGame, newId(), fields);
    sayWithUndo("A new game has begun. The last one is kept.", step);
  }
  // The form above has changed its height.
  afterDraw(() => document.activeElement?.scrollIntoView({ block: "nearest", behavior: "instant" }));
}

/** @type {(now: View) => Content} */
function kindFields(now) {
  const { game, evening } = now;
  const kind = kindOf(game);
  const known = [...evening.games, ...evening.undo.slice(-1).flatMap(({ games }) => games)];
  const names = [game, ...known.toReversed()].flatMap(({ players }) => players);
  /** @type {(kind: Kind, size: number) => void} */
  const seat = (wanted, size) => reseat(now, seated(wanted, size, names));
  const hint = [ABOUT[kind], !isEmpty(game) && "Other seats start a new game, and this one is kept."].filter(Boolean);
  return [
    segments({
      name: "pad-kind",
      legend: "Who plays?",
      quiet: true,
      choices: KINDS,
      value: kind,
      onChange: (wanted) => seat(/** @type {Kind} */ (wanted), 2),
    }),
    hint.length > 0 && h("p", { class: "hint" }, hint.join(" ")),
    game.teams &&
      h(
        "div",
        { class: "fields pad-seats" },
        menuField({
          id: "pad-size",
          label: kind === "captain" ? "Opponents" : "Players a side",
          choices: SIZES,
          value: String(teamSize(game)),
          onChange: (size) => seat(kind, Number(size)),
        }),
        button(kind === "captain" ? "Next captain" : "Change partners", () => reseat(now, { players: rotated(game) })),
      ),
  ];
}

/** @type {(now: View, seat: number, label: string) => Content} */
function nameField({ game, totals }, seat, label) {
  const id = `pad-name-${seat}`;
  const pointers = Object.entries(nameFields(game)).flatMap(([pointer, field]) => (field === id ? [pointer] : []));
  const onChange = (/** @type {string} */ name) =>
    changeByTyping("the change of names", changeGame, game.id, ({ players }) => ({
      players: players.map((old, at) => (at === seat ? name : old)),
    }));
  return textField(
    { id, label, value: game.players[seat], onChange, fault: faultAt(totals.failure, ...pointers) },
    NAME,
  );
}

/** @type {(now: View, team: number) => Content} */
function teamFields(now, team) {
  const { game, totals } = now;
  const { name = "", seats = [] } = game.teams?.[team] ?? {};
  if (seats.length === 1) return nameField(now, seats[0], "The captain");
  const onChange = (/** @type {string} */ typed) =>
    changeByTyping("the change of names", changeGame, game.id, ({ teams }) => ({
      teams: teams?.with(team, { seats, name: typed }) ?? null,
    }));
  const fault = faultAt(totals.failure, `/teams/${team}/name`);
  return h(
    "fieldset",
    { class: "pad-table" },
    h("legend", {}, kindOf(game) === "captain" ? "The opponents" : `${PLACES[team]} team`),
    h(
      "div",
      { class: "fields" },
      seats.map((seat, at) => nameField(now, seat, `${PLACES[at] ?? "Another"} player`)),
      textField(
        { id: `pad-team-${team}`, label: "Team's name (optional)", kind: "wide", value: name, onChange, fault },
        { ...NAME, placeholder: usualTeamName(game, team) },
      ),
    ),
  );
}

/** The tally knows people by name, and a new name may be a newcomer or a correction. @type {(now: View) => Content} */
function sameAsEarlier({ evening, game }) {
  const others = evening.games.filter((other) => other !== game);
  const before = evening.games[evening.games.indexOf(game) - 1];
  const gone = before?.players.filter((name) => !game.players.includes(name)) ?? [];
  return game.players.map((name, seat) => {
    const was = gone.length === 1 ? gone[0] : gone.find((old) => old === before.players[seat]);
    const isNew = name.trim() && !others.some(({ players }) => players.includes(name));
    const asked = JSON.stringify([game.id, seat, was]);
    const { newcomers } = store.get();
    if (!was || !isNew || newcomers.includes(asked)) return null;
    const rename = () => {
      ignoreSecondTap();
      change("the change of names", renameEverywhere, was, name);
    };
    const decline = () => {
      ignoreSecondTap();
      store.dispatch(set, { newcomers: [...newcomers, asked].slice(-MOST_ANSWERS) });
    };
    const question = h("span", {}, "Did ", named(name), " play earlier as ", named(was), "?");
    return h(
      "p",
      { class: "notice pad-offer" },
      question,
      button("Yes, rename in every game", rename, { class: "quiet" }),
      button("No", decline, { class: "quiet" }),
    );
  });
}
