// @ts-nocheck
// Building elements. Strings only ever become text nodes, so a name cannot become markup.

import { root } from "./markup.js";

export const byId = (id) => root.querySelector(`#${id}`) ?? document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

export function showField(control, shown) {
  control.closest(".field").hidden = !shown;
}

export function announce(sentence) {
  byId("announcer").textContent = sentence;
}

/** "big_gin" as "Big gin". */
export function titled(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** Runs `action` once the typing in `input` pauses, or at once on Enter. Returns a way to call it off. */
export function onPause(input, action) {
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(action, 300);
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    clearTimeout(timer);
    action();
  });
  return () => clearTimeout(timer);
}
