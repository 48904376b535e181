// @ts-nocheck
import { sentence } from "./cards.js";
import { h } from "./dom.js";

export const panel = (title, ...content) => h("section", { class: "panel" }, h("h3", {}, title), content);
export const working = (sentences) =>
  h(
    "ol",
    { class: "working" },
    sentences.map((text) => h("li", {}, sentence(text))),
  );
