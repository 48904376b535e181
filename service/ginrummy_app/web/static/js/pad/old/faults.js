// @ts-nocheck
// Errors, each beside the field at fault. A control claims its part of a request with data-pointer.

import { fill, h } from "./dom.js";

let made = 0;

export function markField(control, sentence) {
  const id = `fault-${++made}`;
  control.closest(".field").append(h("p", { class: "fault", id, role: "alert" }, sentence));
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-errormessage", id);
  control.closest("details")?.setAttribute("open", "");
}

export function clearField(control) {
  for (const fault of control.closest(".field").querySelectorAll(".fault")) fault.remove();
  control.removeAttribute("aria-invalid");
  control.removeAttribute("aria-errormessage");
}

export function clearFaults(scope) {
  scope.querySelectorAll("[data-pointer]").forEach(clearField);
  fill(scope.querySelector(".trouble"));
}

/** `prefix` is the part of each pointer that leads to this form, and `retry` is offered if the server was away. */
export function showFailure(scope, failure, { prefix = "", retry } = {}) {
  clearFaults(scope);
  const general = failure.faults.length ? [] : [failure.message];
  for (const { pointer, detail } of failure.faults) {
    const control = pointer.startsWith(prefix) && owner(scope, pointer.slice(prefix.length));
    if (control) markField(control, detail);
    else general.push(detail);
  }
  const again = retry && !failure.faults.length && h("button", { type: "button", onclick: retry }, "Try again");
  fill(
    scope.querySelector(".trouble"),
    general.map((sentence) => h("p", {}, sentence)),
    again,
  );
}

/** The control on show whose pointer is the longest beginning of this one. */
function owner(scope, pointer) {
  const claims = [...scope.querySelectorAll("[data-pointer]")]
    .filter((control) => !control.closest(".field").hidden)
    .flatMap((control) => control.dataset.pointer.split(" ").map((claim) => ({ control, claim })))
    .filter(({ claim }) => `${pointer}/`.startsWith(`${claim}/`));
  return claims.sort((a, b) => b.claim.length - a.claim.length)[0]?.control;
}
