// The fields for what two players did: the whole of a round, unless partners play at several tables.

/** @import { Content } from "../shared/dom.js" */
/** @import { Cards, TableDraft } from "./draft.js" */
/** @import { View } from "./view.js" */
import { chips, DECK } from "../shared/cards.js";
import { cardMenu, checkField, menuField, numberField, segments } from "../shared/controls.js";
import { h, named } from "../shared/dom.js";
import { catalog, needsUpcard, sameRules } from "../shared/rules.js";
import { inBrief } from "../shared/showdown.js";
import { rulesName, titled } from "../shared/words.js";
import { namesOpponent, opponentIn, seatIn } from "./draft.js";
import { chosenRules } from "./requests.js";
import { opponentsOf } from "./seating.js";
import { changeTable, store } from "./state.js";

const FORMS = [
  { value: "cards", label: "Cards" },
  { value: "count", label: "By count" },
  { value: "points", label: "By points" },
  { value: "nobody", label: "No score" },
];
const MOST_SEGMENTS = 4;

/** The field for each part of a round that the API may point at. @type {Record<string, string>} */
const FIELD_OF = {
  knocker_name: "seat",
  winner_name: "seat",
  opponent_name: "opponent",
  knocker: "knocker",
  defender: "defender",
  outcome: "won",
  final_points: "points",
  points_before_bonus: "points",
  first_upcard: "upcard",
};

/** Where a fault is shown, if it has a field. @type {(pointer: string, tables: TableDraft[]) => { at: number, name: string } | null} */
export function fieldFor(pointer, tables) {
  const [, , at, part] = pointer.split("/");
  const name = Object.hasOwn(FIELD_OF, part) ? FIELD_OF[part] : null;
  const inCards = tables[Number(at)]?.form === "cards" && (name === "knocker" || name === "defender");
  return name && !inCards ? { at: Number(at), name } : null;
}

/** @type {(now: View, tables: TableDraft[], at: number) => Content} */
export function tableFields(now, tables, at) {
  const { game, rules, draft } = now;
  const table = tables[at];
  const { form } = table;
  const put = (/** @type {Partial<TableDraft>} */ fields) => store.dispatch(changeTable, game, at, fields);

  /** @template {keyof TableDraft} N @param {N} name @param {string} label */
  const field = (name, label) => ({
    id: `pad-${name}${at ? `-${at + 1}` : ""}`,
    label,
    value: table[name],
    onChange: (/** @type {TableDraft[N]} */ value) => put({ [name]: value }),
    fault: draft.faults.find(({ pointer }) => {
      const place = fieldFor(pointer, tables);
      return place?.at === at && place.name === name;
    })?.detail,
  });

  // With the server away and the rules unknown, both are offered.
  const unknown = !rules && Boolean(catalog().failure);
  const bigGin = unknown || Boolean(rules?.big_gin_bonus);
  const upcard = field("upcard", "First upcard");
  const seats = game.players.map((name, seat) => ({ value: String(seat), label: named(name), spoken: name }));
  const wins = ["knock", "gin", "big_gin", "undercut"].filter(
    (won) => won !== "big_gin" || bigGin || table.won === won,
  );
  const asChoices = (/** @type {string[]} */ values) => values.map((value) => ({ value, label: titled(value) }));

  return [
    choice({ ...field("form", "How to enter it"), choices: FORMS.slice(table.cards ? 0 : 1), quiet: true }),
    form === "cards" && table.cards && cardsShown(table.cards, now),
    form !== "nobody" &&
      choice({
        ...field("seat", form === "points" ? "Who scored?" : "Who knocked?"),
        value: seatIn(table, game),
        choices: seats,
      }),
    form !== "nobody" &&
      namesOpponent(table, now) &&
      choice({
        ...field("opponent", "Against"),
        value: opponentIn(table, now),
        choices: table.seat ? opponentsOf(game, Number(table.seat)).map((seat) => seats[seat]) : seats,
      }),
    form === "count" && [
      h(
        "div",
        { class: "fields" },
        numberField(field("knocker", "Knocker's deadwood"), { placeholder: "0 is gin" }),
        numberField(field("defender", "Defender's deadwood"), { placeholder: "after layoffs" }),
      ),
      (bigGin || table.bigGin) && checkField({ ...field("bigGin", "Big gin"), checked: table.bigGin }),
    ],
    form === "points" && [
      h(
        "div",
        { class: "fields" },
        menuField({ ...field("won", "Won by"), choices: asChoices(wins) }),
        numberField(field("points", "Points")),
      ),
      checkField({ ...field("final", "These points include any bonus"), checked: table.final }),
    ],
    form === "nobody" && choice({ ...field("nobody", "What happened?"), choices: asChoices(["dead", "tie"]) }),
    form !== "nobody" && Boolean(unknown || needsUpcard(rules) || table.upcard || upcard.fault) && cardMenu(upcard),
  ];
}

/** A row of choices with room for a fault, or a menu if they are too many. @type {(field: Parameters<typeof menuField>[0] & { quiet?: boolean }) => Content} */
function choice({ id, label, fault, ...rest }) {
  if (rest.choices.length > MOST_SEGMENTS) {
    const choices = rest.choices.map(({ value, spoken }) => ({ value, label: spoken }));
    return menuField({ id, label, fault, ...rest, choices: [{ value: "", label: "Choose" }, ...choices] });
  }
  return h(
    "div",
    { class: "field", id: `${id}-field` },
    segments({ name: id, legend: label, ...rest }),
    fault && h("p", { class: "fault", role: "alert" }, fault),
  );
}

/** @type {(cards: Cards, now: View) => Content} */
function cardsShown({ knocker, defender, rules, ruling }, { game }) {
  const hand = (/** @type {string} */ title, /** @type {Cards["defender"]} */ side) =>
    h(
      "div",
      {},
      h("b", {}, title),
      side?.hand ? chips(side.hand.filter((card) => DECK.includes(card))) : `${side?.deadwood} deadwood`,
    );
  return [
    h(
      "details",
      { class: "pad-cards" },
      h("summary", {}, ruling ? `${inBrief(ruling)}.` : "The cards"),
      hand("Knocker", knocker),
      hand("Defender", defender),
    ),
    rules &&
      !sameRules(rules, chosenRules(game)) &&
      h(
        "p",
        { class: "notice" },
        `It was settled under other rules (${rulesName(rules)}). The pad will score it by this game's (${rulesName(chosenRules(game))}).`,
      ),
  ];
}
