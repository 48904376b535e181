// @ts-nocheck
// The score pad.

import { h } from "../shared/dom.js";
import { dropSettled, settledRound } from "../shared/handoff.js";
import { fullRules, tableRules } from "../shared/rules.js";
import { redraw } from "../shared/store.js";
import * as old from "./old/dom.js";
import { root } from "./old/markup.js";
import { changePad, currentPad } from "./pad.js";
import { refresh } from "./pad-view.js";

let drawn;

function offerSettled() {
  const settled = settledRound();
  const add = (seat) => {
    dropSettled();
    changePad(({ rounds }) => ({ rounds: [...rounds, { knocker_seat: seat, ...settled.round }] }));
  };
  const button = (name, seat) => old.h("button", { type: "button", onclick: () => add(seat) }, `${name} knocked`);
  old.fill(old.byId("pad-settled"), settled && currentPad().players.map(button));
}

export const screen = {
  title: "Score pad",
  rulesNote: () =>
    currentPad().rounds.length > 0 && "The game on the score pad plays by these rules too, so a change rescores it.",
  draw() {
    const key = JSON.stringify([currentPad(), fullRules(tableRules()), settledRound()]);
    if (key !== drawn) {
      offerSettled();
      refresh();
    }
    drawn = key;
    return { content: h("div", { created: (holder) => holder.append(root) }) };
  },
};

addEventListener("pad-changed", redraw);
