// The shell: which screen is on show, the rules that it plays by, and its notices.

/** @import { Drawing, Screen } from "./shared/screen.js" */
import { screen as hand } from "./hand/index.js";
import { screen as history } from "./history/index.js";
import { screen as pad } from "./pad/index.js";
import { screen as play } from "./play/index.js";
import { screen as round } from "./round/index.js";
import { h, render } from "./shared/dom.js";
import { loadingNotice } from "./shared/loading.js";
import { hush, noticeStrip } from "./shared/notices.js";
import { photoDialog } from "./shared/photo.js";
import { anyWaiting } from "./shared/question.js";
import { keepForOffline, releaseNotice } from "./shared/release.js";
import { setTableRules, tableRules } from "./shared/rules.js";
import { openRules, rulesDialog } from "./shared/rules-dialog.js";
import { afterDraw, createStore, drawWith } from "./shared/store.js";
import { rulesName } from "./shared/words.js";

/** @type {Record<string, Screen>} */
const SCREENS = { hand, round, pad, history, play };

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const showing = createStore("hand");
/** @type {NonNullable<Drawing["notices"]>} */
let screenNotices = [];
const ownRules = () => SCREENS[showing.get()].ownRules?.();

const rulesOnShow = {
  get: () => ownRules()?.rules ?? tableRules(),
  /** @type {typeof setTableRules} */
  set: (rules) => (ownRules()?.set ?? setTableRules)(rules),
  notes() {
    const own = ownRules();
    return own ? [own.note] : Object.values(SCREENS).flatMap((screen) => screen.rulesNote?.() || []);
  },
};

function rulesLabel() {
  const inPlay = SCREENS[showing.get()].rulesInPlay?.();
  return [h("span", {}, inPlay ? "This game: " : "Rules: "), rulesName(inPlay ?? rulesOnShow.get())];
}

function draw() {
  const name = showing.get();
  const { content, notices = [], waiting = false } = SCREENS[name].draw();
  render(part("screen"), h("div", { id: `${name}-view`, class: "view" }, content));
  render(part("open-rules"), rulesLabel());
  render(part("dialogs"), [rulesDialog(rulesOnShow), photoDialog()]);
  for (const other of Object.keys(SCREENS)) part(`to-${other}`).ariaCurrent = other === name ? "page" : null;
  document.title = `${SCREENS[name].title} · Gin Rummy`;
  part("waiting").hidden = !anyWaiting() && !waiting;

  screenNotices = notices;
  drawNotices();
}

/** Which notices are needed depends on what is in sight. */
function drawNotices() {
  render(part("notices"), noticeStrip([loadingNotice(), ...screenNotices, releaseNotice()]));
}

function route() {
  const wanted = /^#([a-z]*)/.exec(location.hash)?.[1] ?? "";
  const name = Object.hasOwn(SCREENS, wanted) ? wanted : "hand";
  showing.dispatch(() => name);
  hush();
  SCREENS[name].enter?.(location.hash);
}

part("open-rules").addEventListener("click", openRules);
addEventListener("hashchange", () => {
  afterDraw(() => {
    part("main").scrollTo({ top: 0, behavior: "instant" });
    part("screen").querySelector("h2")?.focus({ preventScroll: true });
  });
  route();
});
addEventListener("keydown", (event) => {
  if (!document.querySelector("dialog[open]")) SCREENS[showing.get()].onKey?.(event);
});
part("main").addEventListener("scroll", drawNotices);
part("main").addEventListener("click", () => setTimeout(drawNotices)); // It may have opened a fold.
addEventListener("resize", drawNotices);
drawWith(draw);
route();
keepForOffline();
