// Which job is on show, and the rules that it plays by.

import { watchAnswer } from "./answer.js";
import { byId } from "./dom.js";
import * as hand from "./hand-view.js";
import * as pad from "./pad-view.js";
import { changePad, currentPad } from "./pad.js";
import * as round from "./round-view.js";
import { openRules } from "./rules-dialog.js";
import { rulesName, sameRules } from "./rules.js";

const VIEWS = { hand, round, pad };
let current;

const linkedRules = () => (current === "round" ? round.rulesFromLink() : null);
const rulesOnShow = () => linkedRules() ?? currentPad().rules;

function route() {
  const wanted = location.hash.slice(1).split("?")[0];
  current = Object.hasOwn(VIEWS, wanted) ? wanted : "hand";
  for (const name of Object.keys(VIEWS)) {
    byId(`${name}-view`).hidden = name !== current;
    byId(`to-${name}`).setAttribute("aria-current", name === current && "page");
  }
  document.title = `${byId(`${current}-title`).textContent} · Gin Rummy`;
  watchAnswer();
  nameRules();
  if (current === "round") round.open(location.hash);
  else VIEWS[current].refresh();
}

function nameRules() {
  byId("open-rules").textContent = `Rules: ${rulesName(rulesOnShow())}`;
}

function chooseRules(rules) {
  if (sameRules(rules, rulesOnShow())) return;
  if (!linkedRules()) return changePad(() => ({ rules }));
  round.setLinkedRules(rules);
  round.refresh();
}

byId("open-rules").addEventListener("click", () => {
  byId("rules-in-play").hidden = Boolean(linkedRules()) || !currentPad().rounds.length;
  openRules(rulesOnShow(), chooseRules);
});
addEventListener("rules-changed", nameRules);
addEventListener("pad-changed", () => {
  nameRules();
  VIEWS[current].refresh();
});
addEventListener("online", () => VIEWS[current].retry());
addEventListener("hashchange", () => {
  route();
  scrollTo({ top: 0, behavior: "instant" });
  byId(`${current}-title`).focus({ preventScroll: true });
});
route();
