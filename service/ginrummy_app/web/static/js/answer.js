// The parts that every answer shares, and the bar that shows its verdict while it is off the screen.

import { cardFace, fan, sentence } from "./cards.js";
import { announce, byId, fill, h, titled } from "./dom.js";

const peek = byId("peek");
const watcher = new IntersectionObserver(placePeek, { rootMargin: "0px 0px -160px 0px" });

export function verdict({ figure, unit, title, detail, tone }) {
  return h(
    "div",
    { class: `verdict ${tone}`, "data-summary": `${title}: ${figure} ${unit}` },
    h("p", { class: "figure" }, h("strong", {}, figure), " ", unit),
    h("div", {}, h("h3", {}, title), h("p", {}, detail)),
  );
}

export const faces = (cards) => cards.map((card) => cardFace(card));
export const meldFan = (meld) => fan(titled(meld.kind), faces(meld.cards));
export const unmatchedFan = (side) =>
  side.unmatched.length > 0 && fan(`Unmatched: ${side.deadwood}`, faces(side.unmatched), "loose");
export const panel = (title, ...content) => h("section", { class: "panel" }, h("h3", {}, title), content);
export const working = (sentences) =>
  h(
    "ol",
    { class: "working" },
    sentences.map((text) => h("li", {}, sentence(text))),
  );
export const prompt = (text) => h("p", { class: "prompt" }, text);

export function showAnswer(holder, ...content) {
  fill(holder, content);
  const summary = holder.querySelector(".verdict")?.dataset.summary;
  if (summary) announce(summary);
  watchAnswer();
}

/** Call when the view changes. */
export function watchAnswer() {
  watcher.disconnect();
  peek.hidden = true;
  const banner = document.querySelector(".view:not([hidden]) .verdict");
  if (banner) watcher.observe(banner);
}

export function goToAnswer(holder) {
  holder.focus({ preventScroll: true });
  if (holder.getBoundingClientRect().top > innerHeight / 2) holder.scrollIntoView();
}

function placePeek(entries) {
  const { target, isIntersecting, boundingClientRect } = entries.at(-1);
  peek.hidden = isIntersecting || boundingClientRect.top <= 0;
  peek.textContent = `${target.dataset.summary} ↓`;
  peek.onclick = () => goToAnswer(target.parentElement);
}
