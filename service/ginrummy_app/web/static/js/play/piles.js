// The far side of the table: the computer's cards, the stock and the discard pile.

/** @import { Content } from "../shared/dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Legal, Turn } from "./turn.js" */
import { cardFace, spoken } from "../shared/cards.js";
import { classes, h } from "../shared/dom.js";
import { counted } from "../shared/words.js";

/** The cards that it took from the pile lie face up, as you would remember them. @type {(scene: Scene | null) => Content} */
export function computersHand(scene) {
  const { opponent_count: held = 0, opponent_known: pickups = [] } = scene ?? {};
  const backs = Array.from({ length: held - pickups.length }, (_, index) =>
    h("span", { key: index, class: "card back", "data-piece": `back ${index}`, "data-from": "play-stock" }),
  );
  const known = pickups.map((card) => cardFace(card, { "data-piece": card }));
  const among = pickups.length ? `, among them the ${pickups.map(spoken).join(" and the ")}` : "";
  const label = `The computer holds ${counted(held, "card")}${among}`;
  return h("div", { id: "play-computer", role: "img", "aria-label": label }, backs, known);
}

/** @type {(scene: Scene | null, turn: Turn) => Content} */
export function piles(scene, turn) {
  const { draw, take, discard } = turn.moves;
  const pile = scene?.discard_pile ?? [];
  const top = pile.at(-1);
  const last = scene?.history.at(-1);
  const thrownByComputer = last && last.player !== scene?.seat && last.card === top;
  const faces = pile
    .slice(-2)
    .map((card) =>
      cardFace(card, { "data-piece": card, "data-from": card === top && thrownByComputer && "play-computer" }),
    );

  /** @type {(id: string, move: Legal | undefined, label: string, cards: Content, caption: string) => Content} */
  const spot = (id, move, label, cards, caption) =>
    h(
      "button",
      {
        id,
        type: "button",
        class: classes("pile", move && move !== discard && turn.isAdvised(move) && "hinted"),
        "aria-label": label,
        "aria-disabled": !move,
        onclick: () => turn.play(move),
      },
      h("span", { class: "spot" }, cards),
      h("small", {}, caption),
    );
  const left = `Stock: ${scene?.stock_count ?? "…"}`;
  const use = take ? ". Take it" : discard?.card ? `. Discard the ${spoken(discard.card)}` : "";
  return [
    spot("play-stock", draw, left + (draw ? ". Draw" : ""), h("span", { class: "card back" }), left),
    spot("play-pile", take ?? discard, `Pile: ${top ? spoken(top) : "empty"}${use}`, faces, "Pile"),
  ];
}
